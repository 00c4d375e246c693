//! Seeded histories of one output folder: edits, renames, users' files, overlapping builds and kills, against a model.

use std::fs;
use std::process::{Child, Stdio};

use hanoi_engine::Rng;

use crate::support::{Files, Site, files_in};

const SEEDS: u64 = 6;
const STEPS: usize = 60;
/// Few, so that they meet: in another letter case, and as a file and a folder.
const NAMES: [&str; 8] = ["a.txt", "A.txt", "b.txt", "CNAME", "sub", "sub/a.txt", "sub/deep/c.txt", "other/d.txt"];
/// Files that all change together, so that a kill or a rival can fall in the middle of an update.
const BULK: usize = 150;

/// Two authors build into one folder, where a user also keeps files.
struct World {
    site: Site,
    rng: Rng,
    /// The model: each author's attachments, by address, and the user's files.
    sources: [Files; 2],
    mine: Files,
    /// What a build publishes whatever the attachments are.
    fixed: Files,
    seen: Seen,
}

/// How often each thing came about, to show that the histories reach them.
#[derive(Default)]
struct Seen {
    whole_sites: usize,
    refusals: usize,
    kills: usize,
}

impl World {
    fn new(seed: u64, fixed: Files) -> Self {
        let site = Site::empty().with("0/content/pt/index.md", "# A").with("1/content/pt/index.md", "# A");
        let sources = Default::default();
        Self { site, rng: Rng::new(seed), sources, mine: Files::new(), fixed, seen: Seen::default() }
    }

    fn pick(&mut self, count: usize) -> usize {
        self.rng.below(count as u64) as usize
    }

    fn step(&mut self) {
        let (author, name) = (self.pick(2), NAMES[self.pick(NAMES.len())]);
        // Few texts too, so that a user's file is sometimes just what the site has.
        let text = format!("text {}", self.pick(3)).into_bytes();
        match self.pick(12) {
            0 | 1 => self.edit(author, name, text),
            2 => drop(self.sources[author].remove(name)),
            3 => self.rename(author, name),
            4 => self.change_bulk(author),
            5 | 6 => self.add_mine(name, text),
            7 => self.remove_mine(),
            8 => self.build(&[author]),
            9 => self.build(&[0, 1]),
            _ => self.kill(author),
        }
        let found = self.site.output();
        for (name, text) in &self.mine {
            assert_eq!(found.get(name), Some(text), "the user's `{name}`");
        }
    }

    fn edit(&mut self, author: usize, name: &str, text: Vec<u8>) {
        let (sources, lower) = (&mut self.sources[author], name.to_lowercase());
        sources.retain(|other, _| !collide(&other.to_lowercase(), &lower));
        sources.insert(name.to_owned(), text);
    }

    fn rename(&mut self, author: usize, name: &str) {
        let new_name = NAMES[self.pick(NAMES.len())];
        if let Some(text) = self.sources[author].remove(name) {
            self.edit(author, new_name, text);
        }
    }

    fn change_bulk(&mut self, author: usize) {
        let (first, version) = (self.pick(BULK), self.pick(1000));
        let file = |number| (format!("bulk/{number}.txt"), format!("{number} of {version}").into_bytes());
        self.sources[author].retain(|name, _| !name.starts_with("bulk/"));
        self.sources[author].extend((first..first + BULK).map(file));
    }

    /// Only under a free name, in a folder that has been built.
    fn add_mine(&mut self, name: &str, text: Vec<u8>) {
        let is_blocked = self.site.output().keys().any(|other| collide(other, name));
        if self.site.has("dist/.hanoi-manifest") && !is_blocked && !self.site.has(&format!("dist/{name}")) {
            // After a kill, a file with the very name and bytes of one that was on its way cannot be told from it.
            let text = if self.is_interrupted() { b"only mine".to_vec() } else { text };
            self.site.write(&format!("dist/{name}"), &text);
            self.mine.insert(name.to_owned(), text);
        }
    }

    /// With the folders that it leaves empty.
    fn remove_mine(&mut self) {
        if let Some((name, _)) = self.mine.pop_first() {
            let path = self.site.path("dist").join(name);
            fs::remove_file(&path).unwrap();
            path.ancestors().skip(1).all(|folder| fs::remove_dir(folder).is_ok());
        }
    }

    fn is_interrupted(&self) -> bool {
        fs::read_to_string(self.site.path("dist/.hanoi-manifest")).is_ok_and(|manifest| manifest.contains("\"moving\""))
    }

    fn start(&self, author: usize) -> Child {
        fs::remove_dir_all(self.site.path(&author.to_string())).unwrap();
        self.site.write(&format!("{author}/content/pt/index.md"), "# A");
        let copied = format!("{author}/templates/static");
        self.sources[author].iter().for_each(|(name, text)| self.site.write(&format!("{copied}/{name}"), text));
        let mut command = self.site.command(&["build", "--root", &author.to_string(), "--out", "dist"]);
        command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap()
    }

    /// The folder after a build by `author`, or `None` if a file of the user's is in its way.
    fn expected(&self, author: usize) -> Option<Files> {
        let mut files = self.fixed.clone();
        for (name, text) in &self.sources[author] {
            if self.mine.iter().any(|(mine, own)| collide(mine, name) && (mine, own) != (name, text)) {
                return None;
            }
            files.insert(name.clone(), text.clone());
        }
        files.extend(self.mine.clone());
        Some(files)
    }

    fn build(&mut self, authors: &[usize]) {
        let before = published(&self.site);
        let builds: Vec<_> = authors.iter().map(|author| self.start(*author)).collect();
        let mut allowed = Vec::new();
        for (author, mut build) in authors.iter().zip(builds) {
            let expected = self.expected(*author);
            assert_eq!(build.wait().unwrap().code(), Some(if expected.is_some() { 0 } else { 1 }));
            allowed.extend(expected);
        }
        if allowed.is_empty() {
            self.seen.refusals += 1;
            assert!(published(&self.site) == before, "a refused build changed the folder");
        } else {
            self.seen.whole_sites += 1;
            assert!(allowed.contains(&published(&self.site)), "the folder is no author's whole site");
            assert!(!self.site.has("dist/.hanoi-staging") && !self.site.has(".dist.hanoi-staging"));
        }
    }

    /// Kills a build while it prepares its files, or while it moves them in.
    fn kill(&mut self, author: usize) {
        self.change_bulk(author);
        let before = published(&self.site);
        let bulk = self.sources[author].keys().filter(|name| name.starts_with("bulk/")).cloned().collect::<Vec<_>>();
        let (name, is_early) = (&bulk[self.pick(BULK / 2)], self.pick(4) == 0);
        let mut build = self.start(author);
        let is_time = || {
            if is_early {
                return self.site.has("dist/.hanoi-staging") || self.site.has(".dist.hanoi-staging");
            }
            fs::read(self.site.path("dist").join(name)).ok().as_ref() == self.sources[author].get(name)
        };
        while !is_time() && build.try_wait().unwrap().is_none() {}
        build.kill().unwrap();
        self.seen.kills += usize::from(build.wait().unwrap().code().is_none());
        for (name, bytes) in published(&self.site) {
            let versions = [&before, &self.fixed, &self.sources[author]].map(|files| files.get(&name));
            assert!(versions.contains(&Some(&bytes)), "`{name}` is neither old nor new");
        }
    }
}

/// Whether two files cannot both be there.
fn collide(one: &str, other: &str) -> bool {
    one == other || one.starts_with(&format!("{other}/")) || other.starts_with(&format!("{one}/"))
}

fn published(site: &Site) -> Files {
    let mut files = files_in(&site.path("dist"));
    files.retain(|name, _| !name.starts_with(".hanoi-"));
    files
}

// The model takes two letter cases for two files.
#[cfg_attr(not(target_os = "linux"), ignore)]
#[test]
fn no_history_loses_a_users_file_or_publishes_half_a_site() {
    let fixed = published(&Site::with_home("# A").built());
    let mut seen = Vec::new();
    for seed in 0..SEEDS {
        println!("seed {seed}");
        let mut world = World::new(seed, fixed.clone());
        (0..STEPS).for_each(|_| world.step());
        while !world.mine.is_empty() {
            world.remove_mine();
        }
        world.build(&[0]);
        seen.push(world.seen);
    }
    let total = |count: fn(&Seen) -> usize| seen.iter().map(count).sum::<usize>();
    assert!(total(|seen| seen.whole_sites) > 20 && total(|seen| seen.refusals) > 5 && total(|seen| seen.kills) > 5);
}
