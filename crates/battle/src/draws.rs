//! The name of every draw of a battle, but those of the AI and of turn order.

use lockon_chance::Draw;

macro_rules! draws {
    ($($name:ident = $id:literal),+ $(,)?) => {
        $(#[doc = $id] pub const $name: Draw = Draw($id);)+
    };
}

draws! {
    ACCURACY = "accuracy",
    ASSIST = "assist",
    BAIT = "bait",
    CONFUSION_HIT = "confusion-hit",
    CONFUSION_TURNS = "confusion-turns",
    CONVERSION = "conversion",
    CRIT = "crit",
    CUTE_CHARM = "cute-charm",
    DAMAGE = "damage",
    DISABLE_TURNS = "disable-turns",
    EFFECT = "effect",
    EFFECT_SPORE = "effect-spore",
    ENCORE_TURNS = "encore-turns",
    ESCAPE = "escape",
    FLAME_BODY = "flame-body",
    FOCUS_BAND = "focus-band",
    FORCE_OUT = "force-out",
    HIT_COUNT = "hit-count",
    INFATUATION = "infatuation",
    KINGS_ROCK = "kings-rock",
    MAGNITUDE = "magnitude",
    METRONOME = "metronome",
    MIRROR_MOVE = "mirror-move",
    OBEDIENCE = "obedience",
    ONE_HIT_KO = "one-hit-ko",
    PARALYSIS = "paralysis",
    POISON_POINT = "poison-point",
    PRESENT = "present",
    PROTECT = "protect",
    PSYWAVE = "psywave",
    RAMPAGE_TURNS = "rampage-turns",
    ROCK = "rock",
    SHAKE = "shake",
    SHED_SKIN = "shed-skin",
    SLEEP_TALK = "sleep-talk",
    SLEEP_TURNS = "sleep-turns",
    SPITE = "spite",
    STARF = "starf",
    STATIC = "static",
    TARGET = "target",
    THAW = "thaw",
    TRACE = "trace",
    TRAP_TURNS = "trap-turns",
    TRI_ATTACK = "tri-attack",
    UNSEEN_PICK = "unseen-pick",
    UPROAR_TURNS = "uproar-turns",
}
