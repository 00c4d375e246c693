//! `build --pdf`: has an installed browser print a temporary copy of the site. The output folder is not touched.

mod browser;

use std::path::Path;

use crate::address::Reference;
use crate::diagnostic::Diagnostic;
use crate::output::Destination;
use crate::render::{Output, Pdf};
use crate::source::Bytes;
use crate::source::config::BaseUrl;
use crate::{html, parallel};
pub use browser::Browser;

/// A browser uses US Letter unless it is told otherwise.
const A4: &str = "@page{size:A4}";
const ONLY_KEYS: &str = "[data-sheet=student]{display:none!important}[data-sheet=key]{display:block!important}";

/// Adds each of `pdfs` to `output`. `root` is the site's own folder.
pub fn print(
    output: &mut Output,
    pdfs: &[Pdf],
    base_url: Option<&BaseUrl>,
    browser: &Browser,
    root: &Path,
) -> Result<(), Diagnostic> {
    let scratch =
        tempfile::tempdir().map_err(|error| Diagnostic::error(format!("cannot make a temporary folder: {error}")))?;
    let (site, numbered) = (scratch.path().join("site"), Vec::from_iter(pdfs.iter().enumerate()));
    let copy_of = |number: usize, pdf: &Pdf| format!("{}.{number}.html", pdf.page);
    let mut files: Output = output
        .iter()
        .filter(|(address, _)| can_be_shown(address))
        .map(|(address, file)| (address.clone(), file.clone()))
        .collect();
    for &(number, pdf) in &numbered {
        let page = output[&pdf.page].read().map_err(|error| Diagnostic::error(error.to_string()))?;
        files.insert(copy_of(number, pdf), for_printing(&String::from_utf8_lossy(&page), pdf, base_url).into());
    }
    Destination::approve(&site, root)?.write(&files, &|| ())?;

    let print = |&(number, pdf): &(usize, &Pdf)| {
        browser.print(&site.join(copy_of(number, pdf)), &scratch.path().join(number.to_string()), &pdf.page)
    };
    // A few at a time, because each takes a browser's memory, and so that the first failure ends the wait.
    for batch in numbered.chunks(4) {
        for ((_, pdf), printed) in batch.iter().zip(parallel::map(batch, print)) {
            if output.insert(pdf.address.clone(), without_dates(printed?).into()).is_some() {
                let error = Diagnostic::error(format!("two files would both be published as `{}`", pdf.address));
                return Err(error.help(format!("rename the other file, or give `{}` another `slug`", pdf.page)));
            }
        }
    }
    Ok(())
}

/// Whether a printed page may need this file. That spares copying videos and the other pages.
fn can_be_shown(address: &str) -> bool {
    let kind = mime_guess::from_path(address).first_or_octet_stream();
    ["image", "font"].contains(&kind.type_().as_str())
        || [".css", ".js", ".woff"].iter().any(|ending| address.ends_with(ending))
}

/// Links to other pages would lead into the temporary folder, so they lead to the published site, or nowhere.
fn for_printing(page: &str, pdf: &Pdf, base_url: Option<&BaseUrl>) -> String {
    let links = html::tags(page).filter(|tag| tag.is("a")).flat_map(|tag| tag.attributes());
    let edits = links.filter(|attribute| attribute.name == "href").filter_map(|link| {
        let typed = html::unescape(link.value);
        let reference = Reference::internal(&typed)
            .filter(|reference| !reference.path.is_empty() || reference.anchor().is_none())?;
        let published =
            base_url.zip(reference.target(&pdf.page)).map(|(base, target)| base.join(&target) + reference.tail);
        Some((link.span, published.map_or_else(String::new, |url| format!("href=\"{}\"", html::escape(&url)))))
    });
    format!("{}<style>{A4}{}</style>", html::replace(page, edits), if pdf.is_key { ONLY_KEYS } else { "" })
}

/// Blanks the file's dates, so that the same sources give the same bytes. Its length must not change.
fn without_dates(mut pdf: Vec<u8>) -> Bytes {
    for entry in ["/CreationDate (", "/ModDate ("] {
        let Some(start) = memchr::memmem::find(&pdf, entry.as_bytes()) else { continue };
        if let Some(length) = memchr::memchr(b')', &pdf[start..]) {
            pdf[start..=start + length].fill(b' ');
        }
    }
    pdf.into()
}
