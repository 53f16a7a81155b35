use lockon_battle::Battle;
use lockon_solve::card::{Block, Card, Occasion, Press, Row, Sign, Target, lookalikes};
use serde_json::{Value, json};

use super::read;
use crate::Context;
use crate::ops::fight::Request;

fn request(fields: Value) -> Request {
    crate::json::read(&fields).unwrap()
}

fn misty() -> Request {
    let player = json!([{"species": "wartortle", "level": 20, "moves": ["bite", "bubble"], "nickname": "Shelly"}, "oddish 18 absorb"]);
    request(json!({"player": player, "trainer": "misty", "bag": {"potion": 1}}))
}

fn parsed(request: &Request, text: &str) -> crate::Result<Card> {
    let context = Context::new();
    let setting = request.setting(&context).unwrap();
    read(&setting, &Battle::new(&setting), text)
}

#[test]
fn every_sign_and_press_reads_back_whatever_the_names() {
    let named = |nickname| json!({"species": "pidgey", "level": 20, "moves": ["gust"], "nickname": nickname});
    let request = request(json!({
        "player": [named("Foe"), named("!?"), named("A: b, #c")],
        "foe": ["koffing 20", "koffing 20", "koffing 22"],
        "doubles": true,
        "bag": {"potion": 1, "ether": 1},
    }));
    let context = Context::new();
    let setting = request.setting(&context).unwrap();
    let item = |name, patient, move_slot| Press::Item { item: setting.dex().find(name).unwrap(), patient, move_slot };
    let mut presses = vec![Press::Switch(1), item("potion", None, None), item("ether", Some(2), Some(0))];
    presses.extend(Target::all(true).iter().map(|&target| Press::Move(lockon_dex::Move::GUST, target)));
    let row = |(sign, press): (Sign, &Press)| Row {
        occasion: Occasion::Turn,
        who: Some(2),
        signs: [sign, Sign { negated: true, ..sign }].into_iter().collect(),
        press: *press,
    };
    let mut rows = Vec::from_iter(Sign::kinds(&setting).into_iter().zip(presses.iter().cycle()).map(row));
    let bare = |occasion, press| Row { occasion, who: None, signs: Default::default(), press };
    let otherwise = vec![bare(Occasion::Offer, Press::Stay), bare(Occasion::Replacement, Press::Switch(0))];
    let blocks = lookalikes(&setting).into_iter().map(|foes| Block { foes, rows: std::mem::take(&mut rows) }).collect();
    let card = Card { leads: vec![2, 0], blocks, otherwise };
    assert_eq!(card.blocks.len(), 2);
    assert_eq!(parsed(&request, &super::Card::of(&setting, &card).text), Ok(card));
}

#[test]
fn a_card_as_people_type_it_is_the_clean_one() {
    let clean =
        "lockon-card 1\nAgainst Starmie\nShelly, below 23 HP: switch to Oddish\nOddish, foe not asleep: use Potion";
    let typed = "\u{feff}# mine\r\nlockon-card 1\r\n\r\nagainst starmie:\r\n\twartortle ,if below 23hp:Switch to ODDISH. # hm\r\n\
                 oddish, until the foe is asleep: potion\r\n";
    assert_eq!(parsed(&misty(), typed).unwrap(), parsed(&misty(), clean).unwrap());
}

#[test]
fn a_fault_names_its_line_and_the_fix() {
    let faults = [
        ("Shelly Bite", "has no colon"),
        ("Sheley: Bite", "the nearest is \"Shelly\""),
        ("Shelly: Bitte", "the nearest is \"Bite\""),
        ("Oddish: Bite", "use one such as: Absorb, switch to Shelly"),
        ("Shelly, foe aslep: Bite", "the nearest is \"foe asleep\""),
        ("Shelly, foe below 20 HP: Bite", "write \"foe below 50%\""),
        ("Shelly, below 20: Bite", "the nearest is \"below 20 HP\""),
        ("Shelly, !asleep: Bite", "no condition"),
        ("Shelly, foe's Speed is down 7: Bite", "from 1 to 6"),
        ("Shelly, Oddish: Bite", "give \"Oddish\" its own"),
        ("Shelly: use Super Potion", "the Bag has no Super Potion"),
        ("After a faint: Bite", "send out Shelly"),
        ("Against Onix", "use one of: Staryu, Starmie, any foe"),
        ("Against Staryu", "stands twice"),
        ("Lead with Mew", "from: Shelly, Oddish"),
    ];
    for (line, fix) in faults {
        let message = parsed(&misty(), &format!("lockon-card 1\nAgainst Staryu\n\n{line}")).unwrap_err().to_string();
        assert!(message.starts_with("line 4: ") && message.contains(fix), "{line}: {message}");
    }
    for (text, fix) in
        [("", "begins with"), ("lockon-card 2", "update lockon"), ("lockon-card 1\nShelly: Bite", "heading")]
    {
        assert!(parsed(&misty(), text).unwrap_err().to_string().contains(fix), "{text}");
    }
}
