//! Terms for an idea or a class, whose diagram is only an example. They name no object.
//!
//! The list is model-labelled.

const IDEAS: &str = "\
    against the grain; arm; babbling brook; branching spaceship; c/6 spaceship; Caterpillar; \
    colour of a glider; conduit; Cordership; crystal; double-barrelled; edge shooter; \
    edge-repair spaceship; factory; flotilla; glider synthesis; gliderless; Heisenburp device; \
    Herschel descendant; infinite growth; lone dot agar; muttering moat; non-monotonic; octomino; \
    one-sided spaceship synthesis; parasite; phase change; pseudo; puff suppressor; puffer; \
    pure glider generator; pushalong; relay; rumbling river; salvo; slide gun; \
    sliding block memory; soup; still life; still life tagalong; strict volatility; symmetric; \
    tagalong; tetromino; thumb; triplet; trivial; volatility; with the grain";

pub fn is_idea(term: &str) -> bool {
    IDEAS.split("; ").any(|idea| idea == term)
}
