//! A template that is wrong, or never ends, gets an error that names it, and hides no other.

use crate::support::Site;

fn with_footer(template: &str) -> Site {
    Site::with_home("# A").with("templates/parts/footer.html", template)
}

#[test]
fn loops_that_would_fill_the_memory_are_stopped() {
    let nested = "\n{% for a in range(end=100000) %}{% for b in range(end=100000) %}x{% endfor %}{% endfor %}";
    with_footer(nested).build().fails().says("limit of 1000000 numbers").says("templates/parts/footer.html:2:");
    let long = format!("{{% for a in range(end=100000) %}}{}{{% endfor %}}", "x".repeat(1000));
    let site = Site::with_home("---\nlayout: long\n---\n").with("templates/layouts/long.html", long);
    site.build().fails().says("limit of 64 MiB").says("templates/layouts/long.html");
}

#[test]
fn range_counts_as_teras_own() {
    let calls = ["end=0", "end=3", "start=2, end=9, step_by=3", "start=3, end=0, step_by=-2", "end=3, step_by=-1"];
    for call in calls {
        let template = format!("<footer>{{% for n in range({call}) %}}{{{{ n }}}},{{% endfor %}}</footer>");
        let expected = tera::Tera::one_off(&template, &tera::Context::new(), false).unwrap();
        assert!(with_footer(&template).built().read("index.html").contains(&expected), "{call}");
    }
    with_footer("{{ range(end=3, step_by=0) }}").build().fails().says("in steps of 0");
}

#[test]
fn a_component_that_calls_itself_is_named() {
    let calls = |from: &str, to: &str| format!("{{% component {from}() %}}{{{{ <{to} /> }}}}{{% endcomponent %}}\n");
    let template = [calls("first", "ping"), calls("ping", "pong"), calls("pong", "ping"), "{{ <first /> }}".into()];
    with_footer(&template.concat()).build().fails().says("`ping` calls itself").says("templates/parts/footer.html:2:");
}

#[test]
fn a_template_that_cannot_be_read_does_not_hide_the_faults_of_pages() {
    for broken in ["{% if %}", "{{ 1 | no_such_filter }}"] {
        let site = with_footer(broken).with("templates/layouts/own.html", broken);
        let site = site.with("content/pt/b.md", "---\nlayout: own\n---\n[a](nowhere.md)");
        let run = site.build().fails().says("parts/footer.html:1:").says("layouts/own.html:1:").says("b.md:4:");
        run.says("Found 3 errors");
    }
}
