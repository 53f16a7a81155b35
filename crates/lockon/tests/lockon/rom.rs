//! ROM images, built from lockon's own tables and then edited as a randomizer or a hack would.

use std::path::Path;
use std::sync::LazyLock;

use lockon::{Context, answer_json, is_rom, rom_data};
use lockon_chance::Sampler;
use lockon_dex::{Dex, Game, Keyword, Move, Species};
use serde_json::{Value, json};

use crate::image::{HEADER, Image, RELEASES, letters, pointer};
use crate::support::{printed, run};

const BROCK: usize = 414;
const FREE_SPACE: usize = 0x80_0000;

fn firered() -> Image {
    static BUILT: LazyLock<Image> = LazyLock::new(|| Image::new(Game::FireRed, 0));
    Image { free: FREE_SPACE, ..BUILT.clone() }
}

fn number(species: Species) -> usize {
    Dex::firered()[species].save_index.into()
}

impl Image {
    fn species(&self, number: usize) -> usize {
        self.follow(HEADER[0]) + 28 * number
    }

    fn known_move(&self, known: Move) -> usize {
        self.follow(HEADER[2]) + 12 * usize::from(known.number())
    }

    fn brock(&self) -> usize {
        self.follow(self.sites.trainers) + 40 * BROCK
    }

    /// Copies a table to free space, with room to grow, and gives a pointer to the copy.
    fn copy(&mut self, site: usize, bytes: usize) -> [u8; 4] {
        let mut table = self.bytes[self.follow(site)..][..bytes].to_vec();
        table.resize(2 * bytes, 0);
        self.add(&table)
    }

    fn moved(&mut self, site: usize, bytes: usize) {
        let copy = self.copy(site, bytes);
        self.write(site, &copy);
    }

    fn file(&self) -> Value {
        rom_data(&self.bytes).unwrap().file
    }

    fn context(&self) -> Context {
        Context::new().with_parsed_data(self.file()).unwrap()
    }
}

fn ask(context: &Context, request: Value) -> Value {
    answer_json(&request.to_string(), context).parse().unwrap()
}

fn assert_refused(bytes: &[u8], part: &str) {
    let message = rom_data(bytes).unwrap_err().to_string();
    assert!(message.contains(part), "{message}");
}

#[test]
fn each_release_reads_as_its_cartridge() {
    for (game, revision) in RELEASES {
        let rom = rom_data(&Image::new(game, revision).bytes).unwrap();
        let unchanged = json!({"format": "lockon-data", "version": 1, "game": game.id(), "species": {}, "moves": {},
            "type_chart": [], "trainers": {}, "encounters": []});
        assert_eq!((rom.file, rom.warnings), (unchanged, Vec::new()));
    }
}

/// Entries are rewritten in place, and the learnsets and parties that grow are moved.
fn randomized() -> Image {
    let mut image = firered();
    let onix = image.species(number(Species::ONIX));
    image.write(onix, &[135, 45, 160, 70, 30, 45, 10, 10]);
    // Levitate, in both places.
    image.write(onix + 22, &[26, 26]);
    image.write(image.known_move(Move::TACKLE) + 1, &[90, 11]);
    let learnset = image.add(&[33, 2, 52, 2, 57, 20, 0xff, 0xff]);
    image.write(image.follow(image.sites.learnsets) + 4 * number(Species::ONIX), &learnset);
    image.write(image.follow(image.sites.evolutions) + 40 * number(Species::ONIX), &[4, 0, 30, 0, 208, 0]);
    image.write(image.follow(image.sites.machines), &[57, 0]);
    let party =
        image.add(&[[255, 0, 9, 0, 95, 0, 0, 0], [0, 0, 11, 0, 95, 0, 139, 0], [0, 0, 12, 0, 151, 0, 0, 0]].concat());
    let brock = image.brock();
    image.write(brock + 4, &letters("Brock", 12));
    (image.bytes[brock], image.bytes[brock + 0x20]) = (2, 3);
    image.write(brock + 0x24, &party);
    // The chart's first row, Normal against Rock, becomes Normal against Fire.
    image.write(image.follow(image.sites.type_chart), &[0, 10, 20]);
    let maps = image.follow(image.sites.encounters);
    let route_1 = (0..).map(|map| maps + 20 * map).find(|&map| image.bytes[map..map + 2] == [3, 19]).unwrap();
    image.write(image.follow(image.follow(route_1 + 4) + 4), &[7, 5, 151, 0]);
    image
}

#[test]
fn a_randomizers_figures_reach_every_question() {
    let context = randomized().context();
    let party = &ask(&context, json!({"op": "trainers", "query": "brock"}))["trainers"][0]["party"];
    let fields = |slot: usize, names: &[&str]| json!(Vec::from_iter(names.iter().map(|&name| &party[slot][name])));
    assert_eq!(fields(0, &["hp", "ability", "moves"]), json!([46, "levitate", ["tackle", "ember"]]));
    assert_eq!(fields(1, &["item", "moves"]), json!(["oran-berry", ["tackle", "ember", "surf"]]));
    assert_eq!(party[2]["species"], "mew");

    let damage = |used, defender| {
        ask(&context, json!({"op": "damage", "attacker": "pidgey 50", "defender": defender, "move": used}))
    };
    assert_eq!(damage("tackle", "onix 50")["type"], "water");
    // Against Fire it is doubled, and Rock no longer halves it.
    let [fire, rock] = ["onix 50", "geodude 50"].map(|defender| damage("pound", defender));
    let plain = crate::support::ask(
        json!({"op": "damage", "attacker": "pidgey 50", "defender": "geodude 50", "move": "pound"}),
    );
    assert_eq!(rock["range"][1].as_u64().unwrap() / 2, plain["range"][1].as_u64().unwrap());
    assert!(fire["range"][1].as_u64() > rock["range"][1].as_u64());

    assert_eq!(
        ask(&context, json!({"op": "team", "text": "Onix\nLevel: 5\nAbility: Levitate"}))["party"][0]["ability"],
        "levitate"
    );
    assert!(
        ask(&context, json!({"op": "encounter-odds", "area": "route-1", "steps": 10})).to_string().contains("\"mew\"")
    );
    let file = context.changes();
    assert_eq!(
        (&file["machines"], &file["species"]["onix"]["evolution"]),
        (&json!({"tm01": "surf"}), &json!({"level": 30, "into": ["steelix"]}))
    );
}

#[test]
fn the_command_line_reads_a_rom_and_writes_its_data() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let [rom, data] =
        ["randomized.gba", "randomized.json"].map(|name| folder.join(name).to_string_lossy().into_owned());
    std::fs::write(&rom, randomized().bytes).unwrap();
    std::fs::write(&data, printed(&["data", "--rom", &rom])).unwrap();
    let [from_rom, from_data] =
        [["--rom", &rom], ["--data", &data]].map(|option| printed(&[&["trainers", "brock"], &option[..]].concat()));
    assert!(from_rom == from_data && from_rom.contains("Mew"), "{from_rom}");
    assert!(printed(&["data", "onix", "--data", &data]).contains("levitate"));
    assert!(String::from_utf8_lossy(&run(&["team", &rom], b"").stderr).contains("--rom"));
}

#[test]
fn moved_tables_are_followed_even_past_a_stale_header() {
    let mut image = firered();
    let sites = image.sites;
    for (site, bytes) in
        [(sites.learnsets, 412 * 4), (sites.type_chart, 400), (sites.trainers, 743 * 40), (sites.encounters, 4000)]
    {
        let old = image.follow(site);
        image.moved(site, bytes);
        image.bytes[old..old + 8].fill(0xee);
    }
    for (place, (site, bytes, at)) in
        [(HEADER[0], 412 * 28, 28 * 95), (HEADER[2], 355 * 12, 12 * 33 + 1)].into_iter().enumerate()
    {
        let (copy, code) = (image.copy(site, bytes), 0x5000 + 0x1000 * place);
        image.write(code, &copy.repeat(56));
        let figure = image.follow(code) + at;
        image.bytes[figure] = 200;
    }
    let file = image.file();
    assert_eq!(
        (&file["species"]["onix"]["base_stats"][0], &file["moves"]["tackle"]["power"]),
        (&json!(200), &json!(200))
    );
    assert_eq!((file["species"].as_object().unwrap().len(), &file["encounters"]), (1, &json!([])));
}

#[test]
fn a_hack_can_add_and_rename_species_moves_and_trainers() {
    let mut image = firered();
    image.moved(HEADER[2], 355 * 12);
    image.moved(HEADER[3], 355 * 13);
    image.moved(image.sites.trainers, 743 * 40);
    let [figures, names] = [HEADER[2], HEADER[3]].map(|site| image.follow(site));
    image.write(figures + 12 * 355, &[4, 80, 11, 100, 15, 30, 0, 0, 0x12]);
    image.write(names + 13 * 355, &letters("Scald", 13));
    image.write(names + 13, &letters("Boop", 13));
    let machop = image.bytes[image.species(66)..][..28].to_vec();
    image.write(image.species(252), &machop);
    image.write(image.follow(HEADER[1]) + 11 * 252, &letters("Riolu", 11));
    let learnset = image.add(&[0x63, 0x03, 0xff, 0xff]);
    image.write(image.follow(image.sites.learnsets) + 4 * 252, &learnset);
    let mut maylene = image.trainer(Dex::firered(), &Dex::firered().trainers[9]);
    maylene[4..16].copy_from_slice(&letters("Maylene", 12));
    (maylene[0], maylene[0x20]) = (0, 1);
    maylene[0x24..].copy_from_slice(&image.add(&[0, 0, 20, 0, 252, 0, 0, 0]));
    image.write(image.follow(image.sites.trainers) + 40 * 743, &maylene);
    image.write(image.brock() + 4, &letters("Roark", 12));

    let context = image.context();
    let added = &ask(&context, json!({"op": "trainers", "query": "maylene"}))["trainers"][0];
    assert_eq!(
        json!([added["id"], added["party"][0]["species"], added["party"][0]["moves"]]),
        json!(["trainer-743", "riolu", ["scald"]])
    );
    assert_eq!(context.trainer("roark").unwrap().id, "leader-brock");
    assert_eq!(ask(&context, json!({"op": "team", "text": "Riolu 5\n- Boop"}))["party"][0]["moves"], json!(["pound"]));
}

#[test]
fn learnsets_of_three_bytes_an_entry_are_read() {
    let mut image = firered();
    let list = image.add(&[0x62, 0x01, 1, 57, 0, 30, 0, 0, 0xff]);
    let table = image.add(&list.repeat(412));
    let routine = image.free;
    image.add(&[&[0; 76][..], &table].concat());
    image.write(0x3eb20, &0x4708_4918_u32.to_le_bytes());
    image.write(0x3eb84, &pointer(routine + 1));
    assert_eq!(image.file()["species"]["mew"]["learnset"], json!([[1, "psycho-boost"], [30, "surf"]]));
}

#[test]
fn what_cannot_be_played_is_left_out_with_a_warning() {
    let mut image = firered();
    let brock = image.brock();
    image.bytes[brock + 0x1d] = 1;
    // Celadon City loses its water, and its fish become a species that the game lacks.
    let celadon = image.follow(image.sites.encounters);
    image.write(celadon + 8, &[0; 4]);
    image.write(image.follow(image.follow(celadon + 16) + 4) + 2, &[0xff, 0x7f]);
    let rom = rom_data(&image.bytes).unwrap();
    assert!(
        rom.warnings[0].contains("leader-brock has a pass") && rom.warnings[1].contains("celadon-city"),
        "{:?}",
        rom.warnings
    );
    let context = Context::new().with_parsed_data(rom.file).unwrap();
    assert!(context.trainer("leader-brock").is_err() && context.trainer("misty").is_ok());
    let odds = |method| ask(&context, json!({"op": "encounter-odds", "area": "celadon-city", "method": method}));
    assert!(odds("surf").get("error").is_some() && odds("good-rod").get("error").is_none());
}

#[test]
fn a_hack_with_its_own_engine_is_refused_by_name() {
    let image = firered();
    let (onix, tackle) = (image.species(95), image.known_move(Move::TACKLE));
    let items = [&pointer(FREE_SPACE)[..], &image.bytes[0x1cc..0x1d0]].concat();
    type Edit<'a> = (usize, &'a [u8]);
    let edits: [(&[Edit], &str); 9] = [
        (&[(0x14cd8, b"\x00\x4b\x18\x47")], "Complete FireRed Upgrade, the engine of Radical Red and Unbound"),
        (&[(0x204, b"RHHEXP")], "pokefirered-expansion"),
        (&[(0x16364, &pointer(FREE_SPACE))], "its own move effects"),
        (&[(onix + 22, &[150])], "abilities of its own"),
        (&[(onix + 6, &[23])], "a type of its own"),
        (&[(tackle, &[214])], "an effect of its own for Tackle"),
        (&[(tackle + 10, &[1])], "physical or special whatever their type"),
        (
            &[(0x1c8, &items), (FREE_SPACE + 44 * 142 + 14, &[142, 0, 20, 0, 1, 60])],
            "a Sitrus Berry that acts otherwise",
        ),
        (&[(image.sites.learnsets, &[0x70, 0xb5, 0x04, 0x1c])], "built from changed source"),
    ];
    for (edits, part) in edits {
        let mut hack = image.clone();
        edits.iter().for_each(|(at, bytes)| hack.write(*at, bytes));
        assert_refused(&hack.bytes, part);
    }
}

#[test]
fn a_cut_padded_or_foreign_image_is_named() {
    let image = firered();
    let coded = |at: usize, code: &[u8]| [&image.bytes[..at], code, &image.bytes[at + code.len()..]].concat();
    let padded = |size: usize| [&image.bytes[..], &vec![0; size - image.bytes.len()]].concat();
    assert_refused(&image.bytes[..0x30_0000], "cut short: it has 3145728 bytes");
    assert_refused(&coded(image.sites.trainers, &pointer(0x140_0000)), "cut short: its trainers lie past its end");
    assert_refused(&padded((16 << 20) + 512), "padded with 512 bytes at its end");
    assert_refused(&padded((32 << 20) + 1), "padded past");
    assert_refused(&[&[0; 512], &image.bytes[..0x1000]].concat(), "padded with 512 bytes at its start");
    assert_refused(&coded(0xac, b"AXVE"), "Ruby or Sapphire");
    assert_refused(&coded(0xac, b"BPRJ"), "another language");
    assert_refused(&coded(0xac, b"AZLE"), "another Game Boy Advance game");
    assert_refused(&coded(0xbc, &[2]), "revision 1.2");
    assert_refused(b"UPS1", "a patch");
    assert_refused(b"PK\x03\x04", "an archive");
    assert_refused(b"", "no Game Boy Advance ROM");
    assert!(rom_data(&padded(32 << 20)).is_ok() && is_rom(&image.bytes) && !is_rom(b"Onix 14"));
}

#[test]
fn damage_to_the_tables_never_panics() {
    let (mut image, mut sampler) = (firered(), Sampler::new(17));
    let end = image.follow(image.sites.encounters) + 3000;
    let mut read = 0;
    for _ in 0..8 {
        let edits =
            Vec::from_iter((0..12).map(|_| 0x20_0000 + sampler.index(end - 0x20_0000)).map(|at| (at, image.bytes[at])));
        edits.iter().for_each(|&(at, _)| image.bytes[at] = sampler.index(256) as u8);
        read += usize::from(rom_data(&image.bytes).and_then(|rom| Context::new().with_parsed_data(rom.file)).is_ok());
        edits.iter().rev().for_each(|&(at, byte)| image.bytes[at] = byte);
    }
    assert!((1..=8).contains(&read), "{read} of 8 were read");
}
