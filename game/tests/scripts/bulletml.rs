//! BulletML patterns, alone and fired by a weapon. Places are the pattern's own pixels, y down.

use crate::stage::*;

fn file(top: &str, rest: &str) -> BulletMl {
    let text = format!("<bulletml>\n<action label='top'>{top}</action>\n{rest}</bulletml>");
    BulletMl::new("test.xml", text.as_bytes())
}

fn run(file: BulletMl, ticks: u32) -> Result<Vec<f32>, String> {
    let conditions = Conditions { rank: 0.25, rand: Some(0.5), ..Conditions::default() };
    let mut run = Trial::new(file, conditions);
    run.run(ticks)?;
    Ok(run.bullets().flat_map(|point| [point.x, point.y]).collect())
}

const RIGHT: &str = "<direction type='absolute'>90</direction>";

#[test]
fn small_patterns_put_their_bullets_where_the_format_says() {
    let living =
        |actions: &str| format!("<fire>{RIGHT}<bullet><action>{actions}</action></bullet></fire>");
    let cases: [(String, &[f32]); 11] = [
        ("<fire><bullet/></fire>".into(), &[0.0, 10.0]),
        (
            format!(
                "<wait>4.9</wait><fire>{RIGHT}<speed>8 * $rank + $rand</speed><bullet/></fire>"
            ),
            &[15.0, 0.0],
        ),
        ("<fire><speed>2</speed><bullet><speed>3</speed></bullet></fire>".into(), &[0.0, 30.0]),
        (
            "<repeat><times>0</times><action><fire><bullet/></fire></action></repeat>".into(),
            &[0.0, 10.0],
        ),
        (
            "<repeat><times>2</times><action><fire><direction type='sequence'>90</direction>\
             <speed type='sequence'>2</speed><bullet/></fire></action></repeat>"
                .into(),
            &[0.0, 10.0, -30.0, 0.0],
        ),
        ("<fireRef label='shot'><param>7 % 4</param></fireRef>".into(), &[0.0, 40.0]),
        (
            living(
                "<wait>2</wait><vanish/><fire><direction type='relative'>90</direction><bullet/></fire>",
            ),
            &[2.0, 7.0],
        ),
        (living("<changeSpeed><speed>3</speed><term>2</term></changeSpeed>"), &[27.0, 0.0]),
        (
            living(
                "<changeDirection><direction type='absolute'>0</direction><term>1</term></changeDirection>",
            ),
            &[1.0, -9.0],
        ),
        (living("<accel><vertical>2</vertical><term>2</term></accel>"), &[10.0, 17.0]),
        ("<vanish/><wait>1</wait><fire><bullet/></fire>".into(), &[]),
    ];
    for (top, places) in cases {
        println!("{top}");
        let shot = "<fire label='shot'><speed>$1 + $2</speed><bullet/></fire>";
        assert_near(&run(file(&top, shot), 11).unwrap(), places);
    }
}

#[test]
fn an_empty_file_fires_nothing_but_one_with_no_top_is_a_mistake() {
    assert_eq!(run(BulletMl::new("", b"<bulletml/>"), 9), Ok(Vec::new()));
    let topless = BulletMl::new("", b"<bulletml><action label='main'/></bulletml>");
    assert!(topless.check().unwrap_err().cause.contains("top"));
}

#[test]
fn a_bad_pattern_is_a_quick_error_with_its_line() {
    let repeat = |times: &str, body: &str| {
        format!(
            "<action label='a'><repeat><times>{times}</times><action>{body}</action></repeat></action>"
        )
    };
    let doubling = "<action label='a'><fire><bullet><actionRef label='a'/></bullet></fire>\
                    <fire><bullet><actionRef label='a'/></bullet></fire></action>";
    let cases = [
        ("<action label='a'><fireRef label='b'/></action>".to_owned(), "\"b\""),
        ("<action label='a'><actionRef label='a'/></action>".into(), "wait"),
        (repeat("1 / ($rank - 0.25)", ""), "zero"),
        (repeat("1 +", ""), "<times>: it ends"),
        (repeat("1e12", "<fire><bullet/></fire>"), "tick"),
        (repeat("1e12", "<wait>0</wait>"), "tick"),
        (doubling.into(), "bullets"),
        (repeat("1", "<shoot/>"), "shoot"),
        (repeat(&"(".repeat(9999), ""), "deep"),
        ("<action>".repeat(9999), "deep"),
        ("<action label='a'></fire>".into(), "fire"),
    ];
    for (rest, cause) in cases {
        let error = run(file("<actionRef label='a'/>", &rest), 60).unwrap_err();
        assert!(error.starts_with("test.xml:3: ") && error.contains(cause), "{error}");
    }
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let text = "<?xml version='1.0'?>\r\n<!DOCTYPE bulletml SYSTEM 'bulletml.dtd'>\r\n\
        <bulletml xmlns='urn:x'><action label='top'><fire><speed> 1 <!-- c -->+\r\n1</speed><bullet/></fire></action></bulletml>";
    let marked = format!("\u{feff}{text}");
    let wide = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let old_comment = [text.as_bytes(), b"<!-- \x92\x65\x96\x8b -->"].concat();
    for contents in [text.into(), marked.into_bytes(), wide, old_comment] {
        assert_near(&run(BulletMl::new("", &contents), 11).unwrap(), &[0.0, 20.0]);
    }
}

fn armed(file: BulletMl) -> (Stage, Handle<Node>, Handle<Node>) {
    let weapon = with!(Weapon {
        bulletml: Some(BulletMlResource::new_embedded(file)),
        facing_degrees: -90.0,
        aim: Aim::Fixed
    });
    Stage::armed(
        weapon,
        with!(BulletPool { atlas_columns: 3, frame_names: "plain, amber, rose".into() }),
    )
}

const STREAM: &str = "<repeat><times>999</times><action><fire><bullet label='rose'/></fire><wait>10</wait></action></repeat>";

#[test]
fn a_pattern_runs_while_the_trigger_is_held_and_starts_again_when_its_file_changes() {
    let (mut stage, weapon, pool) = armed(file(STREAM, ""));
    stage.command(Command::Press);
    stage.run(25);
    assert_eq!(stage.bullets(pool).iter().map(|it| it.frame).collect::<Vec<_>>(), [2; 3]);
    let resource = (*stage.script::<Weapon>(weapon).bulletml).clone().unwrap();
    *resource.data_ref() = file(&STREAM.replace("rose", "amber"), "");
    stage.run(2);
    stage.command(Command::Release);
    stage.run(60);
    assert_eq!(stage.bullets(pool).iter().map(|it| it.frame).collect::<Vec<_>>(), [2, 2, 2, 1]);
}

#[test]
fn each_shipped_pattern_is_the_same_at_any_tick_length() {
    let files = data().files_in(&data().path("patterns"));
    let files: Vec<_> =
        files.iter().filter(|file| file.extension().is_some_and(|it| it == "xml")).collect();
    assert_eq!(files.len(), 12);
    for file in files {
        let [usual, others @ ..] = [1.0 / 60.0, 1.0 / 144.0, 0.25].map(|tick| {
            let (mut stage, _, pool) = armed(BulletMl::new("", &data().read(file).unwrap()));
            stage.command(Command::Press);
            stage.pass(2.0, tick);
            let spread: f32 = stage.bullets(pool).iter().map(|it| it.position.norm()).sum();
            (stage.counts(pool).fired, spread)
        });
        assert!(usual.0 > 2, "{}", file.display());
        for other in others {
            assert!(
                other.0 == usual.0 && (other.1 / usual.1 - 1.0).abs() < 1e-3,
                "{}: {other:?} {usual:?}",
                file.display()
            );
        }
    }
}

proptest! {
    #![proptest_config(cases(48))]

    #[test]
    fn a_damaged_pattern_runs_or_is_refused(cuts in prop::collection::vec((any::<prop::sample::Index>(), "[-0-9$()*/<>]{0,3}"), 1..4)) {
        let mut text = read("data/patterns/fireworks.xml");
        let numbers: Vec<_> = text.match_indices(char::is_numeric).map(|(place, _)| place).collect();
        cuts.iter().for_each(|(place, new)| text.insert_str(*place.get(&numbers), new));
        let outcome = run(BulletMl::new("test.xml", text.as_bytes()), 90);
        prop_assert!(outcome.map_or_else(|error| error.starts_with("test.xml:"), |places| places.iter().all(|it| it.is_finite())));
    }
}

#[test]
fn a_weapon_puts_a_patterns_bullets_where_a_trial_does() {
    for name in ["fireworks", "lash", "orrery"] {
        let file = BulletMl::new(name, read(&format!("data/patterns/{name}.xml")).as_bytes());
        let (mut stage, weapon, pool) = armed(file.clone());
        *stage.script::<BulletPool>(pool).bounds_size = Point::repeat(99.0);
        let weapon = stage.script::<Weapon>(weapon);
        (*weapon.rank, *weapon.aim) = (0.25, Aim::Pointer);
        weapon.fix_rand(Some(0.5));
        stage.hold(at(0.0, -2.0));
        stage.run(120);
        let places: Vec<_> =
            stage.bullets(pool).iter().flat_map(|it| [-it.position.x, -it.position.y]).collect();
        let pixels = run(file, 120).unwrap();
        assert_near(&places, &pixels.iter().map(|it| it / PIXELS_PER_UNIT).collect::<Vec<_>>());
    }
}
