use lockon_field::{BadTable, Encounters, Game, Method, Table};

#[test]
fn every_built_in_table_is_valid_and_stands_once() {
    let built_in = Encounters::cartridge();
    let mut copy = built_in.clone();
    for table in built_in.of(Game::FireRed).chain(built_in.of(Game::LeafGreen)) {
        assert_eq!(table.method.weights().iter().sum::<u32>(), 100);
        copy.set(table.clone()).unwrap();
    }
    assert_eq!(&copy, built_in);
    assert_eq!(built_in.areas(Game::FireRed), built_in.areas(Game::LeafGreen));
}

#[test]
fn a_rom_hack_replaces_and_adds_tables() {
    let mut hack = Encounters::cartridge().clone();
    let table = hack.table(Game::FireRed, "route-1", Method::Land).unwrap().clone();
    hack.set(Table { rate: 5, ..table.clone() }).unwrap();
    hack.set(Table { area: "route-99".into(), ..table.clone() }).unwrap();
    assert_eq!(hack.table(Game::FireRed, "route-1", Method::Land).unwrap().rate, 5);
    assert_eq!(hack.find_area(Game::FireRed, "Route 99"), Ok("route-99"));
    assert_eq!(
        hack.set(Table { method: Method::Surf, ..table.clone() }),
        Err(BadTable::SlotCount { needed: 5, given: 12 })
    );

    let mut backwards = table;
    backwards.slots.to_mut()[1].min_level = 9;
    assert_eq!(hack.set(backwards), Err(BadTable::Levels { slot: 2, min: 9, max: 3 }));
}
