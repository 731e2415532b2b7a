use super::*;
use proptest::prelude::*;

const SHIPPED: &str = include_str!("../../../../data/campaign/stages.toml");

/// The lines that an edit of the shipped file takes out, and those that it puts in.
fn edited(edit: impl FnOnce(&mut Document, &[Stage]) -> Option<()>) -> [Vec<String>; 2] {
    let mut document = Document::parse(SHIPPED).unwrap();
    let stages = document.stages();
    edit(&mut document, &stages).unwrap();
    let text = document.text();
    let (old, new): (Vec<_>, Vec<_>) = (SHIPPED.lines().collect(), text.lines().collect());
    let start = old.iter().zip(&new).take_while(|(a, b)| a == b).count();
    let end = old[start..]
        .iter()
        .rev()
        .zip(new[start..].iter().rev())
        .take_while(|(a, b)| a == b)
        .count();
    [old, new]
        .map(|lines| lines[start..lines.len() - end].iter().map(|line| line.to_string()).collect())
}

#[test]
fn an_edit_changes_its_own_line_and_no_other() {
    let change = |stage: usize, group: usize, new: fn(Group) -> Group| {
        edited(|document, stages| {
            let old = &stages[stage].groups[group];
            document.change(stage, old, &new(old.clone()))
        })
    };
    assert_eq!(
        change(0, 0, |old| Group { count: 9, ..old }),
        [["    { trudger = 7 },"], ["    { trudger = 9 },"]]
    );
    assert_eq!(
        change(0, 0, |old| Group { lane: Some(4), at: 2.5, ..old })[1],
        [r#"    { trudger = { count = 7, lane = "bottom", at = 2.5 } },"#]
    );
    assert_eq!(
        change(2, 3, |old| Group { lane: None, at: 0.0, ..old })[1],
        [r#"        trudger = { count = 6, formation = "column" },"#]
    );
    assert_eq!(
        change(0, 0, |old| Group { wave: 1, ..old })[1],
        ["    {},", "    { trudger = [{ count = 10 }, { count = 7 }] },"]
    );
    let dasher = Group { wave: 1, monster: "dasher".into(), count: 5, ..Group::default() };
    assert_eq!(
        edited(|document, _| document.change(2, &dasher, &dasher)),
        [&[][..], &["        dasher = 5,"]]
    );
}

#[test]
fn a_new_stage_comes_before_endless_play_and_its_comment() {
    let [old, new] =
        edited(|document, stages| document.add_stage().and(document.add_wave(stages.len())));
    assert_eq!(
        (old.len(), &new[..3]),
        (0, &["# 31", "[[stage]]", "name = \"Stage 31\""].map(String::from)[..])
    );
    assert!(new.join("\n").contains("waves = [\n    {},\n    {},\n]"));
}

const BY_HAND: &str = "[[stage]]\nname = 'A' # Mine.\nwave_seconds = 9.5\n[[stage.waves]]\nmite = 3.0 # Few.\n\
    [stage.waves.trudger]\ncount = 2\n[[stage.waves]]\n[[stage.waves.mite]]\ncount = 4\n[[stage.waves.mite]]\ncount = 5\n";

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, rng_seed: prop::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_drag_reads_back_as_it_was_made_and_leaves_the_other_groups(
        text in prop::sample::select(&[SHIPPED, BY_HAND][..]),
        picks: [prop::sample::Index; 3],
        (count, lane, halves) in (1u32..500, prop::option::of(0usize..5), 0u8..20),
    ) {
        let mut document = Document::parse(text).unwrap();
        let stages = document.stages();
        let number = picks[0].index(stages.len());
        let (mut groups, wave) = (stages[number].groups.clone(), picks[1].index(stages[number].wave_seconds.len()));
        let old = groups.remove(picks[2].index(groups.len()));
        groups.push(Group { wave, count, lane, at: f32::from(halves) / 2.0, ..old.clone() });
        document.change(number, &old, groups.last().unwrap()).unwrap();
        let sorted = |groups: &[Group]| {
            let mut all: Vec<_> = groups.iter().map(|group| format!("{:?}", Group { index: None, ..group.clone() })).collect();
            all.sort();
            all
        };
        let read = Document::parse(&document.text()).unwrap().stages();
        prop_assert_eq!(sorted(&read[number].groups), sorted(&groups));
        prop_assert!(text == BY_HAND || document.text().matches('#').count() == text.matches('#').count());
    }
}
