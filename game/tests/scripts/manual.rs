//! The manual's examples are real code, and its links lead somewhere.

use crate::stage::*;
use stormbow_game::files::DataFolder;

/// Each file of a kind under some of the project's folders, and its text.
fn texts(folders: &[&str], kind: &str) -> Vec<(std::path::PathBuf, String)> {
    let disk = DataFolder::on_disk(&project()).unwrap();
    let files = folders.iter().flat_map(|folder| disk.files_in(&disk.path(folder)));
    let files = files.filter(|file| file.extension().is_some_and(|extension| extension == kind));
    files.map(|file| (file.clone(), std::fs::read_to_string(file).unwrap())).collect()
}

fn pages() -> Vec<(std::path::PathBuf, String)> {
    let mut pages = texts(&["docs"], "md");
    pages.push((project().join("README.md"), read("README.md")));
    pages
}

#[test]
fn every_rust_example_is_in_a_file_that_is_compiled() {
    let squeezed = |text: &str| text.split_whitespace().collect::<String>();
    let code: String =
        texts(&["game", "executor"], "rs").iter().map(|(_, text)| squeezed(text)).collect();
    let mut examples = 0;
    for (page, text) in pages() {
        for example in text.split("```rust\n").skip(1).filter_map(|rest| rest.split("```").next()) {
            assert!(code.contains(&squeezed(example)), "{}:\n{example}", page.display());
            examples += 1;
        }
    }
    assert!(examples > 10);
}

#[test]
fn every_link_leads_to_a_file() {
    for (page, text) in pages() {
        let links = text.split("](").skip(1).filter_map(|rest| rest.split([')', '#']).next());
        for link in links.filter(|link| !link.starts_with("https:")) {
            assert!(page.with_file_name(link).exists(), "{}: {link}", page.display());
        }
    }
}

#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "5d1c9e72-8a40-4b36-9f17-c2e6a0b4d853")]
#[visit(optional)]
pub struct Beacon {
    /// Seconds between flashes.
    pub period_seconds: InheritableVariable<f32>,
    #[reflect(hidden)]
    age_seconds: Running<f32>,
}

#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "0a6f3c1e-47d2-4b85-9e60-d8b2c5f7a914")]
struct Victim {
    health: f32,
}

impl ScriptTrait for Victim {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        for hit in Arena::hits_on(&context.scene.graph, context.handle) {
            self.health -= hit.damage;
        }
        Ok(())
    }
}

#[test]
fn the_reference_pages_examples_do_what_they_say() -> Result<(), Fault> {
    let (mut stage, bow, arrows) =
        Stage::armed(with!(Weapon { firing: Firing::Scripted }), BulletPool::default());
    let victim = stage.target(direction(30.0), 0.1);
    stage.graph()[victim].add_script(Victim { health: 10.0 });
    stage.run(2);

    let (pool, origin) = (stage.script::<BulletPool>(arrows), Point::zeros());
    let shot = Shot { damage: 9.0, tint: Color::RED, ..pool.shot(origin, direction(30.0)) };
    pool.fire(shot);

    pool.modifiers_mut().damage = Modifier { add: 0.0, times: 2.0 };
    let doubled = pool.damage();
    assert_eq!(doubled, *pool.damage * 2.0);

    let (weapon, point) = (stage.script::<Weapon>(bow), at(1.0, -1.0));
    for command in [Command::Aim(point), Command::Press, Command::Release] {
        weapon.obey(command);
    }

    let (graph, from, to) = (stage.graph(), origin, point);
    let mut style = Lightning::default();
    *style.life.hold_seconds = 0.4;
    Arena::strike(graph, style, from, to)?;

    stage.run(20);
    assert_eq!(stage.script::<Victim>(victim).health, 1.0);
    assert_eq!(
        (stage.script::<Weapon>(bow).volleys(), stage.arena().bolts().paths().len()),
        (1, 1)
    );
    Ok(())
}
