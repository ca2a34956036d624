//! What an adult knows, for the tests that pass the gate in English.

const MESSAGES: &str = include_str!("../../../core/words/en/gate.ftl");

/// For each field that the request names, in order, the words that belong to it.
pub fn wanted(request: &str) -> Vec<Vec<&'static str>> {
    let texts = Vec::from_iter(MESSAGES.lines().filter_map(|line| Some(line.split_once(" = ")?.1)));
    // A field's words follow its name.
    let words =
        |field| texts.windows(2).find(|pair| pair[0] == field).unwrap()[1].split(", ").collect();
    request.trim_end_matches('.').split_once(": ").unwrap().1.split(", ").map(words).collect()
}
