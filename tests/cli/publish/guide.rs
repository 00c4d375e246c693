//! The author's part of docs/guia.md: its steps lead to a published site, and its messages are the program's.

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag};

use super::Author;
use crate::pictures::png;
use crate::support::{Page, Run, Site};

const PHOTO: &[u8] = include_bytes!("../../smoke/photo.jpg");

fn guide() -> &'static str {
    include_str!("../../../docs/guia.md").split_once("## Para quem edita o site").unwrap().1
}

/// The text of each fenced block in `language`.
fn blocks(language: &str) -> Vec<String> {
    let (mut events, mut blocks) = (Parser::new(guide()), Vec::new());
    while let Some(event) = events.next() {
        if matches!(event, Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(name))) if *name == *language) {
            let lines =
                events.by_ref().map_while(|event| if let Event::Text(text) = event { Some(text) } else { None });
            blocks.push(lines.map(|line| line.into_string()).collect());
        }
    }
    blocks
}

#[test]
fn its_steps_publish_an_edition_with_a_photo_and_a_changed_worksheet() {
    let author = Author { site: Site::empty(), ..Author::new() };
    author.redirect("https://github.com/USUARIO/torre");
    let commands = blocks("sh").concat();
    let type_in = |name: &str| {
        for command in commands.lines().filter(|line| line.split(' ').nth(1) == Some(name)) {
            let arguments: Vec<_> = command.split(' ').skip(1).collect();
            assert!(
                !Run::of(&mut author.isolated(author.site.command(&arguments))).succeeds().stderr.contains("warning")
            );
        }
    };
    let save = |path: &str, bytes: &[u8]| author.site.write(&format!("meu-site/content/{path}"), bytes);
    let [page, problem] = blocks("markdown").try_into().unwrap();

    type_in("init");
    save("escola.png", &png(40, 40));
    save("site.yaml", blocks("yaml")[0].as_bytes());
    save("pt/turma.jpg", PHOTO);
    save("pt/clube.md", page.as_bytes());
    save("pt/problems/um-por-minuto.md", problem.as_bytes());
    type_in("copy");
    let question = std::fs::read_to_string(author.site.path("meu-site/content/pt/worksheets/middle-5.md")).unwrap();
    save("pt/worksheets/middle-5.md", question.replace("n: 20", "n: 10").as_bytes());
    type_in("publish");

    let served = author.served();
    let page = |address: &str| Page::parse(str::from_utf8(&served[address]).unwrap());
    assert_eq!(page("clube.html").attributes("[data-content] img", "src"), ["turma.jpg"]);
    let position = |photo: &[u8]| {
        let exif = exif::Reader::new().read_from_container(&mut std::io::Cursor::new(photo));
        exif.is_ok_and(|exif| exif.fields().any(|field| field.tag.context() == exif::Context::Gps))
    };
    assert!(position(PHOTO) && !position(&served["turma.jpg"]));
    assert!(page("atividade.html").texts("[data-sheet=student]").concat().contains("uma torre de 10 discos em um dia"));
    assert_eq!(page("index.html").attributes("[rel=canonical]", "href"), ["https://usuario.github.io/torre/"]);
}

#[test]
fn each_message_in_its_table_follows_the_mistake_that_it_explains() {
    let with_page = |text: &str| Site::with_home(format!("# A\n\n{text}"));
    let with_settings = |text: &str| Site::with_home(format!("---\n{text}\n---\n# A"));
    let inheriting = |text: &str| with_page(text).with("content/site.yaml", "inherit: true\nexclude: ['*']");
    let translated = |pt: &str, en: &str| with_page(pt).with("content/en/index.md", format!("# B\n\n{en}"));
    let author = Author::new();
    author.commit_on_remote("other", &[("index.html", "Another site")]);
    let refused_with = |hook: &str| {
        author.script("remote.git/hooks/pre-receive", hook);
        author.publish()
    };
    let mistakes = [
        Site::empty().with("meu-site/content/site.yaml", "").build(),
        with_page("").with("content/site.yaml", "").run(&["init", "--inherit", "."]),
        with_page("").run(&["copy", "nada"]),
        with_page("![A turma](turma.jpg)").build(),
        with_page("[Veja](#nada)").build(),
        with_page("![A turma](C:/Fotos/turma.jpg)").build(),
        inheriting("[O desafio](daily.md)").build(),
        with_page("").with("content/site.yaml", "logo: escola.png").build(),
        with_page("![A turma](turma.heic)").with("content/pt/turma.heic", "").build(),
        with_page("").with("content/pt/clube.md.txt", "# Clube").build(),
        with_page("").with("content/pt/turma.jpg", PHOTO).build(),
        with_page("").with("templates/styles/custom.css.txt", "").build(),
        Site::with_home(b"# A\xe7\xe3o").build(),
        with_page("").with("content/clube.md", "# Clube").build(),
        with_page("").with("content/site.yaml", "inherit: true").with("content/pt/historia.md", "# B").build(),
        with_settings("menu: ensino").build(),
        with_settings("title: A\ndraft:true\nmenu: teach").build(),
        with_settings("draft:true").build(),
        with_settings("titulo: A").build(),
        with_settings("extra:\n\ta: 1").build(),
        with_settings("problem:\nanswer: 7").build(),
        Site::with_home("---\ntitle: A\n\nTexto").build(),
        with_page(r"$\frac{1}{2$").build(),
        translated("## Uma seção a mais", "").run(&["check"]),
        translated("O mesmo texto nas duas.", "O mesmo texto nas duas.").run(&["check"]),
        Run::of(author.site.command(&["build", "--pdf"]).env("PATH", "").env_remove("HANOI_BROWSER")),
        Run::of(author.command(&[]).env("PATH", "")),
        author.run(&[]),
        author.run(&["--remote", "missing.git"]),
        author.run(&["--remote", &author.remote(), "--branch", "other"]),
        refused_with("exit 1"),
        // The hook's parent is the git that receives the push.
        refused_with("kill $PPID"),
    ];

    let table = guide().split_once("### Mensagens comuns").unwrap().1;
    let messages: Vec<_> = table.lines().filter_map(|row| row.strip_prefix("| `")?.split('`').next()).collect();
    assert_eq!(messages.len(), mistakes.len());
    for (message, run) in messages.into_iter().zip(mistakes) {
        message.split(" … ").fold(run, Run::says);
    }
}
