//! The op `memory`, beyond its recorded cases; and save states.

use lockon::ops::memory::Range;
use lockon::ops::team;
use lockon::{Context, Request};
use serde_json::{Value, json};

use crate::ram::{CASES, FIGHTERS, PARTY, Ram};
use crate::support::{ask, refusal, run};

const SCREEN: u32 = 0x0300_30f4;

fn request(ram: &Ram) -> Value {
    json!(Request::from(ram.request()))
}

fn read(ram: &Ram) -> Value {
    ask(request(ram))
}

/// The request to `turn` that an answer comes to.
fn turn(answer: &Value) -> Value {
    let mut request = answer.clone();
    request.as_object_mut().unwrap().retain(|field, _| !["in_battle", "waiting", "bag"].contains(&&**field));
    request["op"] = "turn".into();
    request
}

#[test]
#[ignore = "needs the recorded RAM"]
fn every_recorded_question_is_one_that_the_rules_ask() {
    for case in CASES.iter().filter(|case| case["expect"]["waiting"] == true).step_by(3) {
        let answer = ask(case["request"].clone());
        assert_eq!(answer["obstacle"], Value::Null, "{}", case["id"]);
        let now = &ask(turn(&answer))["outcomes"][0];
        let is_right_asked = Ram::of(case).word(0x0202_3bc8) & 0b101 == 0b100;
        assert_eq!(now["asking"], if is_right_asked { "player-right" } else { "player-left" }, "{}", case["id"]);
    }
}

#[test]
#[ignore = "needs the recorded RAM"]
fn every_release_knows_its_party_menu() {
    let shuffled = Ram::case("replacement-party-1-12");
    let situation = &read(&shuffled)["situation"];
    // The party and the summary in each release, and a screen on the way between them.
    let screens = [("BPRE", 0x0811_ec19u32), ("BPRE", 0x0813_7ee9), ("BPGE", 0x0811_eb79), ("BPGE", 0x0813_7f39)];
    for (code, screen) in screens.into_iter().chain([("BPRE", 0x0811_ebd1)]) {
        let mut ram = shuffled.clone().with(SCREEN, &screen.to_le_bytes());
        ram.code = code;
        assert_eq!(&read(&ram)["situation"], situation, "{code} {screen:#x}");
    }
    assert!(refusal(request(&shuffled.with(SCREEN, &0x0801_1101u32.to_le_bytes()))).contains("again"));
}

/// The same battle where Emerald would have it, by pret's symbols and structures.
fn in_emerald(kanto: &Ram) -> Ram {
    let mut hoenn = Ram::blank("BPEE");
    let mut carry = |from: u32, to: u32, length| hoenn.set(to, kanto.get(from, length));
    // The heap; gBattleTypeFlags to gBattleScripting; gBattleStruct to gPlayerPartyCount; the parties; the menu's order.
    carry(0x0200_0000, 0x0200_0000, 0x800);
    carry(0x0202_2b4c, 0x0202_2fec, 5);
    carry(0x0202_2bc4, 0x0202_3064, 0x11bc);
    carry(0x0202_3d90, 0x0202_4240, 0x234);
    carry(0x0202_3fe8, 0x0202_449c, 0x10);
    carry(0x0202_4029, 0x0202_44e9, 1);
    carry(PARTY, 0x0202_44ec, 600);
    carry(0x0202_402c, 0x0202_4744, 600);
    carry(0x0203_b0dc, 0x0203_cf00, 3);
    // gMain's inBattle and gBattleResults; the trainer ID and the style.
    carry(0x0300_3529, 0x0300_26f9, 1);
    carry(0x0300_4f90, 0x0300_5d10, 68);
    let (player, world) = (0x0202_4a54, 0x0202_5a00);
    carry(kanto.word(0x0300_500c), player, 0x16);
    let battle = kanto.word(0x0202_3fe8);
    carry(battle + 0x180, battle + 0x1a0, 2);
    hoenn.set(kanto.word(kanto.word(0x0202_3ff4) + 0x18), &[0; 0x54]);
    // Three Potions under the key 1, and the first two badges.
    hoenn.set(player + 0xac, &[1]);
    hoenn.set(world + 0x560, &[13, 0, 2, 0]);
    hoenn.set(world + 0x1270 + 0x10c, &[0x80, 0x01]);
    hoenn.with(0x0300_5d8c, [world, player].map(u32::to_le_bytes).as_flattened())
}

#[test]
#[ignore = "needs the recorded RAM"]
fn emerald_is_read_from_its_own_places() {
    for id in ["action-3-8", "use-next-box-114-23"] {
        let kanto = Ram::case(id);
        let (want, got) = (read(&kanto), read(&in_emerald(&kanto)));
        assert_eq!(
            (&got["game"], &got["badges"], &got["bag"]),
            (&json!("emerald"), &json!(["stone", "knuckle"]), &json!({"potion": 3}))
        );
        for field in [
            "/kind",
            "/style",
            "/player",
            "/foe",
            "/situation/player/party",
            "/situation/foe/active",
            "/situation/turns",
        ] {
            assert_eq!(got.pointer(field), want.pointer(field), "{id} {field}");
        }
    }
}

#[test]
#[ignore = "needs the recorded RAM"]
fn emerald_keeps_the_moves_that_its_ai_has_seen() {
    // Charizard has used Wing Attack, and then Torment, which the AI may or may not have noted yet.
    let ram = in_emerald(&Ram::case("action-1003-4").with(0x0202_2b4c, &[4, 0, 0, 0]));
    let history = ram.word(ram.word(0x0202_44a8) + 0x18);
    let [noted, unnoted] = [&[17, 0, 3, 1][..], &[17, 0]].map(|moves| read(&ram.clone().with(history, moves)));
    let conditions = &noted["situation"]["player"]["active"][0]["conditions"];
    assert_eq!(
        (&conditions["shown-first"]["move"], &conditions["last-move"]["move"]),
        (&json!("wing-attack"), &json!("torment"))
    );
    assert_eq!(noted, unnoted);
}

#[test]
#[ignore = "needs the recorded RAM"]
fn two_trainers_share_the_foes_party() {
    // Each has one of the Crush Kin's two Pokémon, and the second's stands in the fourth place.
    let kanto = Ram::case("action-party-10-7");
    let parties: Vec<Value> = read(&kanto.clone().with(0x0202_2b4c, &[5]))["foe"].as_array().unwrap().clone();
    let member = |one: &Value| {
        let fields = ["species", "level", "nature", "ability", "ivs", "moves", "item"];
        Value::from_iter(fields.map(|field| (field, one[field].clone())))
    };
    let trainers =
        json!({"youngster-calvin": {"party": [member(&parties[0])]}, "lass-tiana": {"party": [member(&parties[1])]}});
    let data = json!({"format": "lockon-data", "version": 1, "game": "emerald", "trainers": trainers});
    let ram = in_emerald(&kanto).with(0x0202_2fec, &[0x0d, 0x80]).with(0x0203_8bca, &[0x3e, 1, 0x5b, 2]);
    let ram = ram.with(0x0202_4744 + 300, kanto.get(0x0202_402c + 100, 100)).with(0x0202_4744 + 100, &[0; 100]);
    let ram = ram.with(0x0202_406e + 6, &[3]).with(0x0300_22c4, &0x081b_01b1u32.to_le_bytes());
    let answer = json!(ram.request().answer(&Context::new().with_parsed_data(data).unwrap()).unwrap());
    assert_eq!((&answer["trainers"], &answer["obstacle"]), (&json!(["youngster-calvin", "lass-tiana"]), &Value::Null));
    assert_eq!(answer["situation"]["foe"]["active"][1]["slot"], 2);
}

#[test]
#[ignore = "needs the recorded RAM"]
fn an_egg_takes_no_slot() {
    let plain = Ram::case("action-1003-4");
    let mut ram = plain.clone().with(PARTY + 100, plain.get(PARTY, 200)).with(0x0202_4029, &[3]);
    // The first record becomes a Bad Egg. The lead, and who has faced the foe, move one place on.
    ram.set(PARTY + 19, &[7]);
    ram.set(0x0202_3bce, &[1]);
    ram.set(0x0202_3f4e, &[plain.get(0x0202_3f4e, 1)[0] << 1]);
    assert_eq!(read(&ram), read(&plain));
}

#[test]
#[ignore = "needs the recorded RAM"]
fn an_item_that_has_acted_leaves_the_partner_to_be_asked() {
    let answer = read(&Ram::case("action-1-14").with(0x0202_3d7c, &[1]));
    let left = &answer["situation"]["player"]["active"][0];
    assert_eq!((&left["spent"], &left["choice"]), (&json!(true), &Value::Null));
    let now = &ask(turn(&answer))["outcomes"][0];
    assert_eq!(
        (&now["asking"], &now["situation"]["player"]["active"][0]["spent"]),
        (&json!("player-right"), &json!(true))
    );
}

#[test]
#[ignore = "needs the recorded RAM"]
fn a_game_that_the_data_does_not_describe_gets_no_odds() {
    let obstacle = |ram: Ram| read(&ram)["obstacle"].as_str().unwrap_or_default().to_string();
    // Another trainer's number; a lead of other types; Attack that no Charizard has; and the Safari Zone.
    assert!(obstacle(Ram::case("shift-box-24-23").with(0x0203_86ae, &[89, 0])).contains("Ben has another party"));
    assert!(
        obstacle(Ram::case("action-117-0").with(FIGHTERS + 0x58 + 0x21, &[10, 10])).contains("Mewtwo has other types")
    );
    assert!(obstacle(Ram::case("action-1003-4").with(PARTY + 90, &[250, 0])).contains("--rom"));
    assert!(obstacle(Ram::case("action-3-8").with(0x0202_2b4c, &[0x84])).contains("Safari"));
}

#[test]
#[ignore = "needs the recorded RAM"]
fn bad_memory_is_refused_by_name() {
    let good = Ram::case("action-3-8");
    let with = |change: &dyn Fn(&mut lockon::ops::memory::Request)| {
        let mut request = good.request();
        change(&mut request);
        refusal(json!(Request::from(request)))
    };
    assert!(with(&|request| request.code = "BPRD".into()).starts_with("code: "));
    assert!(with(&|request| request.revision = Some(2)).starts_with("revision: "));
    assert!(with(&|request| drop(request.ranges.remove(0))).contains("missing"));
    assert!(with(&|request| request.ranges.push(Range::new(0x0203_ffff, &[0; 2]))).contains("not all RAM"));
    assert!(with(&|request| request.ranges.push(Range::new(PARTY, &[0; 8]))).contains("overlap"));
    assert!(with(&|request| request.ranges[1].base64.push('!')).starts_with("ranges[2].base64: "));
    assert!(refusal(request(&good.clone().with(PARTY + 40, &[0; 8]))).contains("rewriting its party"));
    assert!(refusal(request(&good.with(0x0300_5008, &[1, 0, 0, 9]))).contains("holds no pointer"));
}

fn team_in(file: &[u8]) -> lockon::Result<Value> {
    team::Request::from_bytes(file).answer(&Context::new()).map(|answer| json!(answer))
}

#[test]
#[ignore = "needs the recorded RAM"]
fn a_state_is_a_save_with_or_without_its_picture() {
    let ram = Ram::case("before-1-30");
    let (memory, team) = (read(&ram), team_in(&ram.state()).unwrap());
    for (ours, theirs) in
        [("party", "player"), ("badges", "badges"), ("bag", "bag"), ("style", "style"), ("version", "game")]
    {
        assert_eq!(team[ours], memory[theirs]);
    }
    assert_eq!(team_in(&ram.pictured_state()).unwrap(), team);
    assert_eq!((&team["fight"], &team["obstacle"]), (&Value::Null, &Value::Null));
    let cut = |file: Vec<u8>| team_in(&file[..file.len() / 2]).unwrap_err().to_string();
    assert!([ram.state(), ram.pictured_state()].map(cut).iter().all(|message| message.contains("cut short")));
}

#[test]
#[ignore = "needs the recorded RAM"]
fn a_state_taken_in_a_battle_is_advised_from_that_turn() {
    let fight = |ram: &Ram, more: &[&str]| {
        run(&[&["fight", "-", "--policy", "greedy", "--effort", "quick"], more].concat(), &ram.state())
    };
    let ram = Ram::case("shift-party-24-24");
    let mut request = team_in(&ram.state()).unwrap()["fight"].take();
    assert_eq!((&request["trainer"], &request["situation"]), (&json!("picnicker-susie"), &read(&ram)["situation"]));
    for (field, value) in [("op", "fight"), ("goal", "safest"), ("policy", "greedy"), ("effort", "quick")] {
        request[field] = value.into();
    }
    let printed: Value = serde_json::from_slice(&fight(&ram, &["--json"]).stdout).unwrap();
    assert_eq!(printed, ask(request).to_string().parse::<Value>().unwrap());
    assert!(printed["choices"].to_string().contains("Stay in"));

    let complaint = |id, more| String::from_utf8(fight(&Ram::case(id), more).stderr).unwrap();
    assert!(complaint("busy-15-14", &[]).contains("when a menu is up"));
    assert!(complaint("before-1-30", &[]).contains("a foe is required"));
    assert!(complaint("action-3-8", &["--heal"]).contains("leave out --pick and --heal"));
}
