//! A command that is typed near a site, but not in its folder, stops and names the folder.

use crate::support::{Run, Site, files_in};

fn beside_a_site() -> Site {
    Site::empty().with("meu site/content/pt/index.md", "# Meu").with("blog/content/post.md", "# Of another program")
}

#[test]
fn every_command_names_the_site_beside_it() {
    let folder = beside_a_site();
    let before = files_in(&folder.path(""));
    for command in [&["build"][..], &["check"], &["serve"], &["publish"], &["copy", "history"], &["build", "--root=."]]
    {
        folder.run(command).fails().says("there is a site in `meu site`").says("--root \"meu site\"");
    }
    assert!(files_in(&folder.path("")) == before);
    folder.with("outro/content/site.yaml", "").build().fails().says("sites in `meu site`, `outro`");
}

#[test]
fn a_folder_inside_a_site_names_the_site() {
    let folder = beside_a_site();
    for inside in ["content", "content/pt", "templates/styles", "dist/en", "fotos"] {
        let path = folder.path("meu site").join(inside);
        std::fs::create_dir_all(&path).unwrap();
        Run::of(folder.command(&["build"]).current_dir(path)).fails().says("there is a site in").says("meu site`");
    }
    folder.run(&["build", "--root", "meu site/content"]).fails().says("there is a site in").says("meu site`");
}
