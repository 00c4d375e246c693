//! The address of a git remote. It may hold a password or a token, which messages leave out.

use std::fmt;
use std::path::PathBuf;

use super::checkout::Checkout;
use crate::diagnostic::Diagnostic;

const HOW_TO_NAME: &str = "give the repository's address, as in --remote https://github.com/USER/REPOSITORY";

pub struct Remote {
    /// Only for git. A message shows the remote itself, which has no credentials.
    pub url: String,
    /// The folder that a relative path starts from.
    pub folder: PathBuf,
}

impl Remote {
    /// `asked` is an address, or the name of one of the checkout's remotes. The default is `origin`.
    pub fn find(asked: Option<&str>, checkout: Option<&Checkout>) -> Result<Self, Diagnostic> {
        let asked = asked.map(str::trim);
        let named = checkout.and_then(|checkout| Some((checkout.remote(asked.unwrap_or("origin"))?, &checkout.top)));
        let remote = match (named, asked) {
            (Some((url, top)), _) => Self { url: url.to_owned(), folder: top.clone() },
            (None, Some(url)) => Self { url: url.to_owned(), folder: ".".into() },
            (None, None) => {
                let message = "there is nowhere to publish to: the site's folder has no git remote called `origin`";
                return Err(Diagnostic::error(message).help(HOW_TO_NAME));
            }
        };
        // Git would read a leading dash as an option.
        if remote.url.is_empty() || remote.url.starts_with('-') || remote.url.contains(char::is_control) {
            return Err(Diagnostic::error(format!("`{remote}` is not a repository's address")).help(HOW_TO_NAME));
        }
        Ok(remote)
    }

    /// `text` without this address's credentials, or those of any other URL in it.
    pub fn without_credentials(&self, text: &str) -> String {
        let mut text = text.to_owned();
        if let Some(credentials) = self.credentials() {
            text = text.replace(&format!("{credentials}@"), "");
            // Git misreads a password that has one of these characters, and may then quote a part of it.
            let password = credentials.split_once(':').map_or("", |(_, password)| password);
            for part in password.split(['@', '/', '#', '?']).filter(|part| part.len() > 3) {
                text = text.replace(part, "***");
            }
        }
        let without_user = |rest: &'_ str| {
            let host_end = rest.find(|c: char| c == '/' || c.is_whitespace()).unwrap_or(rest.len());
            rest[..host_end].rfind('@').map_or(0, |at| at + 1)
        };
        let pieces = text.split("://").enumerate();
        let pieces = pieces.map(|(index, piece)| if index == 0 { piece } else { &piece[without_user(piece)..] });
        pieces.collect::<Vec<_>>().join("://")
    }

    fn credentials(&self) -> Option<&str> {
        let (before_host, _) = self.url.rsplit_once('@')?;
        match before_host.split_once("://") {
            Some((scheme, credentials)) => (scheme != "file").then_some(credentials),
            // `git@host:path` has none, but an address that was typed without its `https://` may.
            None => (before_host.contains(':') && !before_host.contains(['/', '\\'])).then_some(before_host),
        }
    }
}

impl fmt::Display for Remote {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let credentials = self.credentials().map(|credentials| format!("{credentials}@"));
        formatter.write_str(&self.url.replacen(&credentials.unwrap_or_default(), "", 1))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_form_of_credentials_is_shown() {
        for (url, shown) in [
            ("https://user:secret@example.org/a.git", "https://example.org/a.git"),
            ("https://secret@example.org/a", "https://example.org/a"),
            ("https://user:secret/secret@secret@example.org/a", "https://example.org/a"),
            ("user:secret@example.org/a", "example.org/a"),
            ("git@example.org:a.git", "git@example.org:a.git"),
            (r"C:\sites@school\a.git", r"C:\sites@school\a.git"),
            ("file:///sites@school/a.git", "file:///sites@school/a.git"),
        ] {
            let remote = Remote { url: url.to_owned(), folder: ".".into() };
            assert_eq!(remote.to_string(), shown);
            let said = remote.without_credentials(&format!("no '{url}', nor 'http://other:token@example.org'"));
            assert_eq!(said, format!("no '{shown}', nor 'http://example.org'"));
        }
    }
}
