//! The cartridge's character set, as far as names use it.

const END: u8 = 0xff;
/// From 0x01 in Western games.
const ACCENTED: &str = "ÀÁÂÇÈÉÊËÌ�ÎÏÒÓÔŒÙÚÛÑßàá�çèéêëì�îïòóôœùúûñºª";
/// From 0x01 in Japanese games. The katakana follow in the same order.
const HIRAGANA: &str = "あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらりるれろわをん\
                        ぁぃぅぇぉゃゅょがぎぐげござじずぜぞだぢづでどばびぶべぼぱぴぷぺぽっ";
/// From 0xA1 in every game.
const COMMON: &str = "0123456789!?.-・…“”‘’♂♀$,×/ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz▶:ÄÖÜäöü";

/// A stored name, up to its end mark.
pub fn trimmed(name: &[u8]) -> &[u8] {
    name.split(|&byte| byte == END).next().unwrap_or_default()
}

pub fn decode(name: &[u8], japanese: bool) -> String {
    let from = |table: &str, index: u8| table.chars().nth(index.into());
    let letter = |&byte: &u8| match byte {
        0 => Some(' '),
        0x01..=0x50 if japanese => from(HIRAGANA, byte - 1),
        0x51..=0xa0 if japanese => from(HIRAGANA, byte - 0x51).and_then(|kana| char::from_u32(u32::from(kana) + 0x60)),
        0xae if japanese => Some('ー'),
        0x01..=0xa0 => from(ACCENTED, byte - 1),
        0xa1.. => from(COMMON, byte - 0xa1),
    };
    trimmed(name).iter().map(|byte| letter(byte).unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}
