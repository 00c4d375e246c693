//! A page's other names: the old ones in `aliases`, and the one that the address bar shows.

use serde_json::Value;

use crate::support::{Site, on_demand};

fn with_aliases(aliases: &str) -> String {
    format!("---\naliases: {aliases}\ntitle: Nova & \"boa\" </b>\n---\n## Prova")
}

/// Where the page at `old` leads with scripts, with none, and by its link.
#[track_caller]
fn leads_to(site: &Site, old: &str) -> String {
    let page = site.page(old);
    let [to] = page.attributes("script[src]", "data-to").try_into().unwrap();
    assert_eq!(page.attributes("main a", "href"), [to.as_str()]);
    assert!(site.read(old).contains(&format!("url={to}")), "{old}");
    assert_eq!(page.text("script"), "", "the security policy forbids an inline script");
    let folder = site.path("dist").join(old).parent().unwrap().to_owned();
    assert!(folder.join(&page.attributes("script", "src")[0]).is_file() && folder.join(&to).is_file(), "{old}");
    to
}

#[test]
fn each_old_address_leads_to_the_page_however_it_is_written() {
    let site = Site::with_home("# A")
        .with(
            "content/pt/aulas/nova.md",
            with_aliases("[velha, Lição 1.md, 2024, velha.html, ../fora, /topo, antigas/uma, pasta/]"),
        )
        .with("content/en/aulas/nova.md", with_aliases("old, /en/older.html"))
        .with("content/pt/torre.md", "---\ndiscs: 3-4\naliases:\n  - t{n}\n---\n# Torre")
        .with("content/pt/mesma.md", "---\naliases: mesma\n---\n# Mesma")
        .with("content/pt/vazia.md", "---\naliases:\n---\n# Vazia")
        .with("content/pt/rascunho.md", "---\ndraft: true\naliases: [segredo]\n---\n")
        .built();
    for (old, new) in [
        ("aulas/velha.html", "nova.html"),
        ("aulas/Licao-1.html", "nova.html"),
        ("aulas/2024.html", "nova.html"),
        ("fora.html", "aulas/nova.html"),
        ("topo.html", "aulas/nova.html"),
        ("antigas/uma.html", "../aulas/nova.html"),
        ("aulas/pasta/index.html", "../../aulas/nova.html"),
        ("en/aulas/old.html", "nova.html"),
        ("en/older.html", "aulas/nova.html"),
        ("t4.html", "torre-4.html"),
    ] {
        assert_eq!(leads_to(&site, old), new);
    }
    assert_eq!(site.page("topo.html").text("main"), "Esta página mudou de endereço: Nova & \"boa\" </b>");
    assert_eq!(site.page("mesma.html").text("h1"), "Mesma");
    assert!(!site.has("dist/segredo.html"));
}

#[test]
fn an_old_address_is_kept_offline_but_is_in_no_index() {
    let settings = "search: true\nkeep_offline: true\nsingle_file: true\nbase_url: https://example.org/escola/";
    let site = Site::with_home("# A\n\n<a href='velha.html#prova'>a</a>")
        .with("content/site.yaml", settings)
        .with("content/pt/nova.md", with_aliases("[velha]"))
        .built();
    let redirect = site.page("velha.html");
    assert_eq!(redirect.attributes("link[rel=canonical]", "href"), ["https://example.org/escola/nova.html"]);
    let kept = site.read("app/pt.json");
    assert!(kept.contains("\"velha.html\"") && kept.contains(&redirect.attributes("script", "src")[0]));
    let single_file = site.read("offline/torre-de-hanoi.html");
    assert!(single_file.contains("#page=nova&#38;at=prova"));
    assert!(
        [site.read("sitemap.xml"), site.search_index(), single_file].iter().all(|text| !text.contains("velha.html"))
    );
    site.with("content/pt/index.md", "<a href='velha.html#prva'>a</a>").build().fails().says("did you mean `prova`?");
}

#[test]
fn an_alias_that_is_taken_is_an_error_that_names_both() {
    let site = Site::with_home("# A")
        .with("content/pt/a.md", with_aliases("[pagina, Dupla, arquivo, 404]"))
        .with("content/pt/b.md", with_aliases("[dupla]"))
        .with("content/pt/c.md", "---\nslug: pagina\n---\n")
        .with("content/pt/d.md", "---\ndiscs: 3-4\naliases: [serie]\n---\n")
        .with("content/pt/e.md", with_aliases("['https://example.org/a', ../../fora, 'a#b', '', aux]"))
        .with("templates/static/arquivo.html", "<p>");
    site.build()
        .fails()
        .says("`content/pt/c.md` and an alias of `content/pt/a.md` would both be published as `pagina.html`")
        .says("an alias of `content/pt/a.md` and an alias of `content/pt/b.md`")
        .says("`templates/static/arquivo.html` and an alias of `content/pt/a.md`")
        .says("would both be published as `404.html`")
        .says("put `{n}` in each alias")
        .says("a.md:2:")
        .says("leads out of this language's folder")
        .says("Found 10 errors");
}

#[test]
fn a_renamed_problem_and_homework_page_keep_their_old_keys() {
    let problem = |aliases: &str| {
        format!("---\n{aliases}\nproblem:\n  vary: {{ n: 3-9 }}\n  answer: moves(n)\n---\n# P\n\n`= n`?")
    };
    let bank = |site: &Site, page: &str| -> Vec<Value> {
        let script = on_demand(&site.output(), page, "problem-bank.js");
        let (bank, _activities) = script.split_once(";hanoiActivityPages=").unwrap();
        serde_json::from_str(bank.strip_prefix("hanoiProblemBank=").unwrap()).unwrap()
    };
    let before = Site::with_widget("homework", "").with("content/pt/problems/velho.md", problem("")).built();
    let after = Site::with_widget("problems", "pages: [problems/velho]")
        .with("content/pt/problems/novo.md", problem("aliases: [velho]"))
        .with("content/pt/tarefa.md", "---\naliases: [homework]\n---\n```homework\n```")
        .with("content/pt/montar.md", "```builder\n```")
        .with("content/en/tarefa.md", "```homework\n```")
        .built();

    let [mut expected] = bank(&before, "index.html").try_into().unwrap();
    expected["listed"] = false.into();
    for page in ["tarefa.html", "en/tarefa.html"] {
        let [new, old] = bank(&after, page).try_into().unwrap();
        assert_eq!((new["key"].as_str(), &old), (Some("problems/novo"), &expected));
    }
    assert_eq!(after.page("index.html").attributes("[data-problem]", "data-problem"), ["problems/novo"]);
    assert!(after.read("montar.html").contains("tarefa.html"));
    assert_eq!(leads_to(&after, "homework.html"), "tarefa.html");
}

fn with_strategies(home: &str) -> Site {
    Site::with_home(home)
        .with("content/pt/strategies.md", "---\nslug: estrategias\naliases: [dicas]\n---\n## Prova")
        .with("content/en/strategies.md", "---\nslug: tips\n---\n## Prova")
        .with("content/pt/draft.md", "---\nslug: rascunho\ndraft: true\n---\n")
}

#[test]
fn a_link_takes_the_name_that_the_address_bar_shows() {
    let names = ["estrategias.md", "estrategias.html", "estrategias", "/estrategias.html", "dicas.md", "tips.md"];
    let links: String = names.map(|name| format!("[a]({name}#prova) ")).concat();
    let site = with_strategies(&format!(
        "---\nnext: estrategias.html\n---\n{links} [a](en/tips.html)\n\n```cards\npages: [estrategias]\n```"
    ))
    .with("content/en/index.md", "[a](estrategias.md) [a](tips.html) [a](../estrategias.html)")
    .built();
    let links = |page| site.page(page).attributes("[data-content] > p a", "href");
    assert_eq!(links("index.html"), [&["estrategias.html#prova"; 6][..], &["en/tips.html"]].concat());
    assert_eq!(links("en/index.html"), ["../en/tips.html", "../en/tips.html", "../estrategias.html"]);
    assert_eq!(site.page("index.html").attributes(".cards a", "href"), ["estrategias.html"]);

    with_strategies("[a](estratégias.md) [a](estrategia.html) [a](rascunho.html) [a](estrategias.html#prva)")
        .build()
        .fails()
        .says("did you mean `estrategias.md`?")
        .says("did you mean `estrategias.html`?")
        .says("`rascunho.html` is a draft")
        .says("did you mean `prova`?");
}
