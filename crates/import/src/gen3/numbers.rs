//! What the cartridge's numbers stand for, in its saves, its memory and its tables.

use lockon_dex::{Ability, Dex, Item, Move, Named, Species};

/// By number, from 0. The unused Cacophony does nothing.
#[rustfmt::skip]
const ABILITIES: [Ability; 78] = {
    use Ability::*;
    [
        None, Stench, Drizzle, SpeedBoost, BattleArmor, Sturdy, Damp, Limber, SandVeil, Static, VoltAbsorb, WaterAbsorb,
        Oblivious, CloudNine, CompoundEyes, Insomnia, ColorChange, Immunity, FlashFire, ShieldDust, OwnTempo,
        SuctionCups, Intimidate, ShadowTag, RoughSkin, WonderGuard, Levitate, EffectSpore, Synchronize, ClearBody,
        NaturalCure, LightningRod, SereneGrace, SwiftSwim, Chlorophyll, Illuminate, Trace, HugePower, PoisonPoint,
        InnerFocus, MagmaArmor, WaterVeil, MagnetPull, Soundproof, RainDish, SandStream, Pressure, ThickFat, EarlyBird,
        FlameBody, RunAway, KeenEye, HyperCutter, Pickup, Truant, Hustle, CuteCharm, Plus, Minus, Forecast, StickyHold,
        ShedSkin, Guts, MarvelScale, LiquidOoze, Overgrow, Blaze, Torrent, Swarm, RockHead, Drought, ArenaTrap,
        VitalSpirit, WhiteSmoke, PurePower, ShellArmor, None, AirLock,
    ]
};

/// The ability with this number.
pub fn ability(number: u8) -> Option<Ability> {
    ABILITIES.get(usize::from(number)).copied()
}

/// The species with this number, which is not that of the Pokédex.
pub fn species(dex: &Dex, number: u16) -> Option<Species> {
    Species::all(dex).find(|&species| dex[species].save_index == number)
}

/// The move with this number.
pub fn known_move(dex: &Dex, number: u16) -> Option<Move> {
    Move::all(dex).find(|&known| dex[known].save_index == number && number != 0)
}

/// The item with this number.
pub fn item(dex: &Dex, number: u16) -> Option<Item> {
    Item::all(dex).find(|&item| dex[item].save_index == number)
}
