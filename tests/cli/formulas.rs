//! Maths as teachers write and paste it comes out as meant, or gets a message at its line.

use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::TestRunner;

use crate::support::{Page, Site};

/// Builds each case as a section of one page, with no message. Gives the text of each one's matches for `selector`.
fn found_in(cases: &[&str], selector: &str) -> Vec<Vec<String>> {
    let page = page_of(cases);
    (0..cases.len()).map(|index| page.texts(&format!("#case-{index} {selector}"))).collect()
}

fn page_of(cases: &[&str]) -> Page {
    let section = |(index, case)| format!("<div id=\"case-{index}\">\n\n{case}\n\n</div>\n\n");
    let body: String = cases.iter().enumerate().map(section).collect();
    Site::with_home(format!("# T\n\n{body}")).built().page("index.html")
}

/// Expects each case's matches for `selector`, joined by ` ; `.
#[track_caller]
fn expect(selector: &str, cases: &[(&str, &str)]) {
    let sources: Vec<_> = cases.iter().map(|(source, _)| *source).collect();
    for ((source, expected), found) in cases.iter().zip(found_in(&sources, selector)) {
        assert_eq!(found.join(" ; "), *expected, "{source}");
    }
}

#[test]
fn prices_are_shown_as_typed() {
    let prices = [
        "Valor (R$) e desconto (R$).",
        "Em R$/hora ou US$/hora.",
        "Em ($) ou em (R$).",
        "Paguei $3, sobrou $4 e US$ 9.",
        "Paguei $3, que são 15 R$.",
        "R$ 5 + R$ 3 = R$ 8",
        "$5 + $3 = $8",
        "$ 5 + $ 3 = $ 8",
        "De $ 5 a $ 6.",
        "5 $ e 6 $ no total",
        "Entre 10$-20$, ou 5$/kg e 6$/l.",
        "Eram 10$000 e 20$000 réis.",
        "Cr$1,00 valia US$0,50.",
        "Use $HOME e $MY_PATH.",
    ];
    expect("p", &prices.map(|text| (text, text)));
    assert!(found_in(&prices, "math").concat().is_empty());
}

#[test]
fn formulas_beside_digits_and_prices_are_formulas() {
    expect(
        "math",
        &[
            (r"Um quadro 8$\times$8, H$_2$O e 10$^3$5", "× ; 2 ; 3"),
            ("O dobro é 2$n$, e $x$1 é o primeiro", "n ; x"),
            ("R$^2$ e $R$ e $x + R$", "2 ; R ; x+R"),
            ("R$/kg vezes $n$ dá R$ 5", "n"),
        ],
    );
}

#[test]
fn every_common_delimiter_makes_a_formula() {
    expect(
        "math",
        &[
            (r"Com \(n\) discos, \( 3^n - 1 \) e \(7\)", "n ; 3n−1 ; 7"),
            (r"\(a*b*c\)\(x_1 + x_2\)", "a∗b∗c ; x1+x2"),
            ("Logo\n\\[\nx = y\n- 1\n\\]\ne fim", "x=y−1"),
            (r"Vale $ 3^k $, $ n $, $x_1 $ e $ T(2) = 3 $.", "3k ; n ; x1 ; T(2)=3"),
            ("$`a+b`$", "a+b"),
            ("```math\na\n+ b\n```", "a+b"),
            ("\\begin{align*}\na &= 1 \\\\\n- b &= 2\n\\end{align*}", "a=1−b=2"),
            ("<table><tr><td title='$a$'>$k^2$ &amp; $1 &lt; 2$</td></tr></table>", "k2 ; 1<2"),
            // On paper, the summary stands again in the fold's place.
            ("<details>\n<summary>E \\(T_4\\)?</summary>\n$$2^4$$\n</details>", "T4 ; 24 ; T4"),
            ("<div><code>$a$</code><!-- $b$ --><script>'$c$'</script> R$5 ou R$6</div>", ""),
            ("`\\(x\\)` e `$ x^2 $`\n\n```text\n$$\n+ a\n$$\n```", ""),
        ],
    );
    expect("p", &[(r"\[1\], \[sic\], \(veja acima\), \(\) e \$x^2\$", "[1], [sic], (veja acima), () e $x^2$")]);
}

#[test]
fn a_line_of_a_formula_is_never_a_list_or_a_heading() {
    let cases = [
        ("$$\nx\n- y\n* z\n$$", "x−y∗z"),
        ("$$\nx\n=\n2\n$$\nou\n$$\ny\n> 1\n$$\nou\n$$\nz\n$$", "x=2 ; y>1 ; z"),
        ("$$\nx\n\n    + 1\n\n$$", "x+1"),
        ("> $$\n> x\n> > 1\n> + y\n> $$", "x>1+y"),
        ("Então $$x\n1. 5$$.", "x1.5"),
    ];
    expect("math", &cases);
    assert!(found_in(&cases.map(|(source, _)| source), ":is(ul, ol, h2, pre)").concat().is_empty());
    expect("li", &[("- a\n  $$\n  x\n  + 1\n  $$\n- b", "a x+1 ; b")]);
}

#[test]
fn a_bar_in_a_formula_does_not_end_its_cell() {
    expect(
        ":is(th, td)",
        &[
            ("| a | b |\n|-|-|\n| $|x|$ | $P(A|B)$ fim |\n|$1$|$2$|", "a ; b ; |x| ; P(A|B) fim ; 1 ; 2"),
            ("| $|x|$ | b |\n|---|---|\n| \\(|y|\\) | $$|z|$$ |", "|x| ; b ; |y| ; |z|"),
            ("|R$|US$|\n|-|-|\n|$5|$6|\n| $a\\|b$ | c |", "R$ ; US$ ; $5 ; $6 ; a|b ; c"),
        ],
    );
}

#[test]
fn a_decimal_comma_makes_one_number_in_portuguese_only() {
    expect(
        "mn",
        &[
            ("$3,14 + 1.000,5$", "3,14 ; 1.000,5"),
            (r"$1,5^2$ $2^{0,5}$ $\frac{0,1}{2}$", "1,5 ; 2 ; 2 ; 0,5 ; 0,1 ; 2"),
            (r"$0,\overline{6}$ $0,1\overline{6}$ $0,33\ldots$", "0, ; 6 ; 0,1 ; 6 ; 0,33"),
            (r"$(1,5; 2,5)$ $2(1,5 + x)$ $(0,5)^2$ $\sen(0,5)$ $(1,05)$", "1,5 ; 2,5 ; 2 ; 1,5 ; 0,5 ; 2 ; 0,5 ; 1,05"),
            ("$2{,}5$ $0,5, 1,5$", "2,5 ; 0,5 ; 1,5"),
            (r"$(3,4)$ $(-1,2)$ $[0,1]$ $]0,1[$ $\left(5,6\right)$", "3 ; 4 ; 1 ; 2 ; 0 ; 1 ; 0 ; 1 ; 5 ; 6"),
            (r"$\{7,8\}$ $\{1,3,5\}$ $1,2,\ldots,n$ $1, 2$", "7 ; 8 ; 1 ; 3 ; 5 ; 1 ; 2 ; 1 ; 2"),
            (r"$\mmc(6,9)$ $T(n-1,4)$ $a_{1,2}$", "6 ; 9 ; 1 ; 4 ; 1 ; 2"),
        ],
    );
    expect("mtext", &[(r"$\text{R\$ 2,50 ou 5\% a mais}$", &"R$ 2,50 ou 5% a mais".replace(' ', "\u{a0}"))]);
    let english = Site::with_home("# A").with("content/en/index.md", "$3,14$").built();
    assert_eq!(english.page("en/index.html").texts("mn"), ["3", "14"]);
}

#[test]
fn ordinary_tex_and_portuguese_names_build() {
    expect(
        "math",
        &[
            (r"$\sen x \tg y \cossec z \mmc(a,b) \operatorname*{arg}_k$", "senxtgycosseczmmc(a,b)argk"),
            (r"$\mbox{par} \textcolor{blue}{y} \sum_{\substack{i\\j}}$", "pary∑ij"),
            (r"$50%$ e $10 % + x$", "50% ; 10%+x"),
            ("$$\n% a comment\na\n$$", "a"),
        ],
    );
    expect(
        "mtr",
        &[
            (r"$$x = 1 \\ y = 2 \\$$", "x=1 ; y=2"),
            (r"$$x &= 1 \\[2mm] &= y$$", "x=1 ; =y"),
            (r"$$\begin{split}p&=q\\&=r\end{split}$$", "p=q ; =r"),
            (r"$\begin{pmatrix}1\cr 2\end{pmatrix}$", "1 ; 2"),
        ],
    );
    expect("menclose[notation=box]", &[(r"$\boxed{x + \boxed 1}$", "x+1 ; 1")]);
    expect("menclose[notation=top]", &[(r"$\overline{AB}^2 \underline{c}$", "AB")]);
}

#[test]
fn an_authors_macros_hold_for_the_rest_of_the_page() {
    let page = page_of(&[
        "$$\n\\newcommand{\\abs}[1]{|#1|}\n\\def\\dist#1#2{\\abs{#1-#2}}\n\\DeclareMathOperator{\\grau}{grau}\n$$",
        r"$\newcommand\Q{\mathbb Q}\renewcommand{\sin}{\sen}\dist{a}b \in\Q$ e $\grau p + \sin x$",
        "## Em $\\Q$\n## B\n## C",
    ]);
    assert_eq!(page.text("#case-0").trim(), "");
    assert_eq!(page.texts("#case-1 math"), ["|a−b|∈ℚ", "graup+senx"]);
    assert_eq!(page.texts(".contents a")[0], "Em ℚ");
}

#[test]
fn equations_are_numbered_through_the_page_and_references_follow() {
    let page = page_of(&[
        r"Adiante, $\eqref{b}$ e \eqref{eq:c}.",
        r"$$\begin{equation}a\end{equation}$$",
        "\\begin{align}b \\label{b} \\\\ c \\label{eq:c}\\end{align}",
        r"$$d \tag{*}$$ $$\begin{align*}e \tag{E}\end{align*}$$",
    ]);
    assert_eq!(page.texts("mtext"), ["(2)", "(3)", "(1)", "(2)", "(3)", "(*)", "(E)"]);
    assert_eq!(page.attributes("math a", "href"), ["#b", "#eq:c"]);
}

/// Builds one page with each case in a paragraph of its own, and expects a message of `level` at each one's line.
#[track_caller]
pub fn expect_messages(level: &str, cases: &[(&str, &str)]) -> Site {
    let body: String = cases.iter().map(|(source, _)| format!("{source}\n\n<!-- -->\n\n")).collect();
    let site = Site::with_home(format!("# T\n\n{body}"));
    let run = site.build();
    let messages: Vec<_> = run.stderr.split("\n\n").filter(|message| message.contains("-->")).collect();
    let mut first_line = 3;
    for ((source, words), message) in cases.iter().zip(&messages) {
        let lines = first_line..first_line + source.lines().count();
        let is_placed = lines.clone().any(|line| message.contains(&format!("index.md:{line}:")));
        assert!(message.starts_with(level) && message.contains(words) && is_placed, "{source}\n{}", run.stderr);
        first_line = lines.end + 3;
    }
    assert_eq!(messages.len(), cases.len(), "{}", run.stderr);
    assert_eq!(run.code, Some(i32::from(level == "error")));
    site
}

#[test]
fn what_cannot_be_converted_is_called_unsupported_with_what_to_write() {
    let site = expect_messages(
        "error",
        &[
            (r"$$\begin{tabular}{l}x\end{tabular}$$", "write `array`"),
            (r"$\huge y$", r"`\huge` is unsupported"),
            (r"$\text{2^n}$", r"end the text before it"),
            ("$$x \\\n= 1$$", "two backslashes"),
            (r"$\sen \minha$", r"\newcommand{\minha}"),
            (r"$\eqref{nada}$", "has this label"),
            (r"$\ref{a}$", r"write `\eqref`"),
            (r"$\newcommand{\f}[1][x]{#1}$", "no default argument"),
            (r"$\def\g{\g}\g$", "defined by itself"),
            (r"$\def\h{\h\h\h\h\h\h\h\h}\h$", "limit of 4096"),
            (r"$\textcolor{red}$", "lacks an argument"),
        ],
    );
    assert!(!site.build().stderr.contains("not valid"));
}

#[test]
fn a_figure_in_a_formula_has_its_value_on_any_page() {
    expect(
        "mn",
        &[
            ("$x = `= moves(3)`$", "7"),
            ("$`= moves(3)`$", "7"),
            ("$$2^`= moves(4)`$$", "2 ; 15"),
            ("```math\n2^`= moves(4)`\n```", "2 ; 15"),
        ],
    );
    Site::with_home("# T\n\n$x = `= movs(3)`$").build().fails().says("index.md:3:");
}

#[test]
fn scripts_that_are_whole_get_no_warning() {
    page_of(&[r"$2^{10} + x^2y + 0^- + a\_10$"]);
}

#[test]
fn no_part_of_a_formula_is_dropped_or_left_raw_in_silence() {
    let site = expect_messages(
        "warning",
        &[
            ("$n % 2$", "starts a comment"),
            ("São $2^10$ jogadas", "one character"),
            ("$T_12$", "one character"),
            ("$2^-1$", "one character"),
            ("$$2^(n-1)$$", "one character"),
            (r"$$\begin{equation}a \\ b\end{equation}$$", "new line"),
            (r"$\sqrt{a \\ b}$", "new line"),
            (r"Como \(\minha{x}\) mostra", "unsupported"),
            (r"Como $\frac{1}{2$ mostra", "not valid TeX"),
            (r"Metade é \frac{1}{2} e 3 \times 4", "in no formula"),
            ("São $2^n jogadas", "in no formula"),
            ("$$\nx = 1", "no partner"),
        ],
    );
    assert!(site.page("index.html").text("[data-content]").contains(r"Como \(\minha{x}\) mostra"));
}

#[test]
fn no_mixture_of_delimiters_and_commands_crashes_or_leaks_a_mask() {
    let pieces: Vec<_> =
        r"$ $ $$ \( \) \[ \] \ \\ { } ( ) [ ] | , , 1 2 é R % & # * > - ` <b> </b> ^ _ {,} \text \tag \def \a \a #1
        \newcommand \boxed \overline \begin{equation} \end{equation} \eqref{ [!TIP] [x] |-|-| <div> </div>"
            .split_whitespace()
            .chain([" ", " ", "\n", "\n", "\n\n", "\n> "])
            .collect();
    let soup = proptest::collection::vec(proptest::sample::select(pieces), 1..24).prop_map(|pieces| pieces.concat());
    let mut runner = TestRunner::deterministic();
    let site = Site::with_home("# T");
    for page in 0..600 {
        site.write(&format!("content/pt/{page}.md"), soup.new_tree(&mut runner).unwrap().current());
    }
    // Each run shows only so many errors, so the pages that have one are removed in rounds.
    loop {
        let run = site.build();
        if run.code == Some(0) {
            break;
        }
        let errors = run.fails().stderr;
        for message in errors.split("\n\n").filter(|message| message.starts_with("error")) {
            let (_, place) = message.split_once("--> ").unwrap();
            let _ = std::fs::remove_file(site.path(place.split([':', '\n']).next().unwrap()));
        }
    }
    let output = site.output();
    assert!(output.len() > 300);
    for (address, bytes) in output.iter().filter(|(address, _)| address.ends_with(".html")) {
        assert!(!str::from_utf8(bytes).unwrap().contains(['\u{1}', '\u{2}', '\u{e000}']), "{address}");
    }
}

#[test]
fn a_lone_bracket_is_a_formula() {
    expect("math", &[("De $($ a $)$.", "( ; )"), ("Só $)$, $]$ ou $)^2$", ") ; ] ; )2"), ("Em (mil $) ou (só $)", "")]);
}

#[test]
fn rows_with_words_or_numbers_stay_in_their_formula() {
    expect(
        "mtr",
        &[
            (
                "$$\\begin{array}{rl}\n1. & mover \\\\\n2. & contar \\\\\n3. & parar\n\\end{array}$$",
                "1.mover ; 2.contar ; 3.parar",
            ),
            (
                "\\[x = \\begin{cases}\n- 1 & antes \\\\\n+ 1 & depois \\\\\n\n0 & nunca\n\\end{cases}\\]",
                "−1antes ; +1depois ; 0nunca",
            ),
            ("$$\n1) mover \\\\\n2) contar \\\\\n3) parar\n$$", "1)mover ; 2)contar ; 3)parar"),
        ],
    );
}

#[test]
fn eqnarray_and_its_like_are_typeset_as_align() {
    let inner = r"\begin{matrix}1&2&3\end{matrix}";
    let aligned = format!("a &= {inner} \\nonumber\\\\\n&\\le c");
    let math = |name: &str, rows: &str| {
        let environment = format!("\\begin{{{name}}}{rows}\\end{{{name}}}");
        Site::with_home(format!("# T\n\n{environment}\n\n$${environment}$$")).built().read("index.html")
    };
    for star in ["", "*"] {
        let expected = math(&format!("align{star}"), &aligned);
        assert!(math(&format!("eqnarray{star}"), &format!("a &=& {inner} \\nonumber\\\\\n&\\le&c")) == expected);
        assert!(math(&format!("flalign{star}"), &aligned) == expected);
        assert!(math(&format!("alignat{star}"), &format!("{{1}}{aligned}")) == expected);
    }
}

#[test]
fn signs_inside_text_are_shown_as_typed() {
    expect(
        "math",
        &[
            (r"$\text{n_discos}_1$", "n_discos1"),
            (r"$\mbox{a_10} + \textrm{b\_c}$", "a_10+b_c"),
            (r"$\text{#1&2_ x}$", "#1&2_\u{a0}x"),
        ],
    );
}

#[test]
fn a_formula_inside_text_is_typeset() {
    expect(
        "msub",
        &[
            (r"$$x = \text{se $a_1$ ou n_2 e \(b_3\)}$$", "a1 ; b3"),
            (r"$\mbox{$c_4$}$", "c4"),
            (r"$$y_\text{$k$ par}$$", "yk\u{a0}par"),
        ],
    );
    expect("mtext", &[(r"$$\text{R$5/R$6_a}$$", "R$5/R$6_a"), (r"$$\text{R$5_a}$$", "R$5_a")]);
}

#[test]
fn a_figure_may_have_any_kind_of_space() {
    let spaced =
        ["`=\u{a0}moves(5)`", "`= moves(5)\u{a0}*\u{202f}1`", "$`=\u{a0}moves(5)`$", "$0 + `=\u{2009}moves(5)`$"];
    expect(
        "p",
        &[(spaced[0], "31"), (spaced[1], "31"), (spaced[2], "31"), (spaced[3], "0+31"), ("`=SOMA(A1)`", "=SOMA(A1)")],
    );
    expect_messages("warning", &[("São `=moves(5)`.", "type a space after the sign")]);
}
