//! The verbs of adventures and battles. In an adventure any other word is a verb too, if an action begins with it.

/// Each verb, then its synonyms. A particle may also come last, as in `pick it up`.
#[rustfmt::skip]
const SYNONYMS: [&[&str]; 51] = [
    &["look", "l", "exits"],
    &["where", "whereami"],
    &["score", "progress"],
    &["examine", "x", "inspect", "study", "describe", "watch", "view", "look at", "look through", "look down", "look up"],
    &["search", "look in", "look inside", "look into", "look under", "look behind", "rummage", "explore"],
    &["read"],
    &["inventory", "inv", "i", "take inventory"],
    &["map", "m"],
    &["again", "g"],
    &["go", "walk", "head", "travel", "visit", "return"],
    &["enter", "board", "get in", "get into", "get on"],
    &["climb", "hop", "descend"],
    &["circle", "go round", "go around", "walk round", "walk around", "hop round", "hop around", "step round", "step around"],
    &["flee", "retreat", "escape", "back", "leave", "go back", "run away"],
    &["take", "get", "grab", "choose", "pick", "pick up", "collect", "steal", "fetch"],
    &["wear", "put on", "don", "equip"],
    &["buy"],
    &["drop", "discard", "put down", "take off", "throw away"],
    &["put", "place", "insert", "stick", "set", "fit", "add", "stand", "hang"],
    &["give", "offer", "hand", "feed"],
    &["show", "present"],
    &["pay", "bribe", "tip"],
    &["use", "apply"],
    &["talk", "speak", "greet", "chat", "hello", "hi", "say hello", "say hi"],
    &["ask", "tell", "question", "request"],
    &["say", "answer", "shout", "call", "whisper"],
    &["attack", "fight", "kill", "hit", "kick", "punch", "break", "bite"],
    &["throw", "toss"],
    &["open", "unlock"],
    &["close", "shut", "lock"],
    &["light", "turn on", "switch on", "rub"],
    &["push", "press", "shove", "move", "turn"],
    &["pull", "lift", "raise", "tug", "drag", "remove"],
    &["tie", "attach", "fasten", "knot"],
    &["knock", "tap", "rap", "bang"],
    &["wake", "wake up", "rouse", "shake", "nudge"],
    &["touch", "feel", "pet", "stroke", "hug", "kiss"],
    &["eat", "taste", "nibble", "lick"],
    &["drink", "sip"],
    &["listen", "hear"],
    &["smell", "sniff"],
    &["sit", "sit down", "lie", "lie down"],
    &["wait", "z", "rest", "sleep"],
    &["swim", "dive", "wade"],
    &["dig"],
    &["jump", "leap"],
    &["dance"],
    &["sing", "hum", "whistle"],
    &["wave", "pray", "think"],
    &["thank", "thanks"],
    &["xyzzy", "plugh"],
];

/// In a riddle these words have never been guesses. Any other that could be one is.
#[rustfmt::skip]
pub const NEVER_GUESSES: [&str; 31] = [
    "look", "exits", "search", "examine", "inspect", "read", "talk", "speak", "ask", "greet", "inventory", "inv",
    "map", "flee", "retreat", "escape", "back", "leave", "go", "walk", "climb", "enter", "hop", "take", "get",
    "grab", "choose", "wear", "buy", "pick", "x",
];

/// The verb that these words, in lower case, are a way of saying.
pub fn meaning(words: &str) -> Option<&'static str> {
    SYNONYMS.iter().find(|group| group.contains(&words)).map(|group| group[0])
}

/// Whether every adventure knows it. Three of the prompt's commands are verbs too, where they make no sense as commands.
pub fn is_stock(word: &str) -> bool {
    meaning(word).is_some() || ["check", "run", "solve"].contains(&word)
}

/// What a verb asks for in a battle.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum BattleVerb {
    Look,
    /// To attack with a command, or to use one.
    Use,
}

/// A battle also takes a few words that adventures are free to give meanings of their own, as in `strike match`.
pub fn in_battle(word: &str) -> Option<BattleVerb> {
    match meaning(word).unwrap_or(word) {
        "look" | "examine" => Some(BattleVerb::Look),
        "attack" | "use" | "throw" | "eat" | "drink" => Some(BattleVerb::Use),
        "strike" | "stab" | "slay" | "smite" | "swing" | "cast" | "play" | "fire" | "try" | "with"
        | "wield" | "hurl" => Some(BattleVerb::Use),
        _ => None,
    }
}

/// Each way of saying one that is a single word.
pub fn words() -> impl Iterator<Item = &'static str> {
    SYNONYMS.into_iter().flatten().copied().filter(|word| !word.contains(' '))
}

/// What it is taken for, where no action has it.
pub fn fallback(verb: &str) -> Option<&'static str> {
    Some(match verb {
        "wear" | "buy" => "take",
        "read" | "search" | "check" => "examine",
        "enter" | "climb" | "run" => "go",
        "ask" => "talk",
        _ => return None,
    })
}

/// Whether `use` may stand for it.
pub fn is_a_use(verb: &str) -> bool {
    !["examine", "search", "take", "drop", "go", "talk", "ask", "say", "listen", "smell"].contains(&verb)
}

/// What is said where no action has it.
pub fn stock_reply(verb: &str) -> &'static str {
    match verb {
        "use" | "open" | "light" => {
            "Nothing comes of it. Keys and the like work by themselves, and doors can tell."
        }
        "give" | "show" | "pay" => "It is received in silence, and handed back.",
        "talk" => "There is no reply, at some length.",
        "say" => "You say it. It hangs about for a bit.",
        "attack" => "Fights start by themselves, and this is not one.",
        "throw" => "You weigh it in your paw, and keep it.",
        "wait" => "Time passes, and does not wave. Safe places mend you as you walk in.",
        "eat" | "drink" => "You are too nervous. You can only ever eat in a fight.",
        "listen" => "Your ears, which are considerable, have nothing to report.",
        "smell" => "It smells much as you feared.",
        "sit" => "You sit for a moment, and the world declines to come to you.",
        "swim" => "You have seen what you look like wet.",
        "dig" => "You dig a little, to keep your paw in.",
        "jump" | "dance" | "sing" | "wave" | "thank" => "You do. It is noted.",
        "solve" => "That is for you to do. `hint` advises.",
        "xyzzy" => "A hollow voice says, \"Wrong cave.\"",
        _ => "You try that. Nothing comes of it.",
    }
}
