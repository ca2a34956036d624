//! Every time that the net goes by, in milliseconds.

// Connections

/// A side beats this often at first, to set its clock, and then at [`BEAT`]. Both are prime to the
/// usual connection intervals, so that beats try every phase of them.
pub const FIRST_BEATS: u64 = 83;
pub const BEAT: u64 = 431;
/// A connection that carries nothing for this long is dead.
pub const SILENCE: u64 = 5000;
/// A device that has told no state by then is only taking up a place.
pub const FIRST_STATE: u64 = 8000;
/// No host can set a cue further ahead.
pub const LONGEST_CUE: u64 = 3000;
/// A relay tells the delay behind it in steps of this.
pub const DELAY_STEP: u64 = 25;

// Scanning and advertising

/// A scan can fail or fade with no word, so each is started again after this long.
pub const SCAN: u64 = 20_000;
/// After this long with no flag in sight, it is time to say so.
pub const NOBODY_NEAR: u64 = 8000;
/// A flag stays in the list this long after its last advert.
pub const FLAG_LISTED: u64 = 6000;
/// For this long a new flag gives way to a like one that was raised at the same moment.
pub const FLAG_GIVES_WAY: u64 = 3000;
/// An advert that failed is tried again after the first, and taken to be up after the second.
pub const ADVERT_RETRY: u64 = 5000;
pub const ADVERT_TRUSTED: u64 = 7500;
/// An app that has left the front lets go of the radio after this long, and keeps its place.
pub const SLEEP: u64 = 60_000;

// Dialling

/// No try lasts longer, and in a star each lasts this long.
pub const LONGEST_TRY: u64 = 15_000;
/// In a star, the rest between tries doubles from the first to the longest.
pub const FIRST_REST: u64 = 250;
pub const LONGEST_REST: u64 = 2000;
/// A full parent gives no sign of it, so in a tree a try is short at first, and then grows.
pub const FIRST_TRY: u64 = 4000;
pub const TRY_GROWS_BY: u64 = 1000;
/// A device with only the chooser has one address in a tree, and tries it this long.
pub const CHOOSER_TRY: u64 = 5000;
/// A device doesn't stay for good behind a parent that leads nowhere.
pub const WAIT_BEHIND: u64 = 12_000;
/// A relay that has lost its uplink keeps its children for this long.
pub const KEEP_CHILDREN: u64 = 6500;
/// A newcomer that has found no place in a tree stops looking.
pub const GIVE_UP: u64 = 45_000;
/// A member that missed the end of one tree must be free for the next.
pub const FORGET_TREE: u64 = 600_000;
/// It is free sooner if it wakes and finds only another tree.
pub const FORGET_ON_WAKING: u64 = 15_000;

// Parent selection

/// A device with no parent thinks again this often.
pub const SELECTION: u64 = 500;
/// Beacons are reported about once a second, and what an older one says is stale.
pub const BEACON_FRESH: u64 = 2500;
/// The first beacon to be reported is seldom the best, so more are awaited.
pub const GATHER_BEACONS: u64 = 100;
/// A parent is avoided after a try that got no answer, and after one that failed at once.
pub const AVOID_SILENT: u64 = 10_000;
pub const AVOID_FAILED: u64 = 1000;
/// A leaf at the host costs the tree five places, so relays go first.
pub const LEAF_WAITS: u64 = 3000;
/// They also go first further out while one is looking, since the last level can't relay.
pub const LEAF_LETS_RELAYS_PASS: u64 = 12_000;
/// A leaf that has made way leaves that level alone for this long.
pub const EVICTED_WAITS: u64 = 9000;
/// A relay that has found no place by then asks the leaves to make way.
pub const STRANDED: u64 = 2500;
/// By depth: the host makes room at once, and a relay only if that hasn't helped.
pub const EVICT_AFTER: [u64; 2] = [0, 12_000];
/// This leaves a relay the time to take the place.
pub const BETWEEN_EVICTIONS: u64 = 4500;
/// A better place may be about to open. A member that is returning can't wait as long for it.
pub const THIRD_LEVEL: u64 = 16_000;
pub const THIRD_LEVEL_RETURNING: u64 = 5000;
