//! Recognises the address of a GitHub repository, and works out where GitHub Pages serves it.

const HOSTS: [&str; 3] = ["github.com", "www.github.com", "ssh.github.com"];

pub struct Repository {
    owner: String,
    name: String,
}

impl Repository {
    /// Reads a URL, or the short form `git@github.com:owner/name.git`.
    pub fn at(url: &str) -> Option<Self> {
        let (authority, path) = match url.split_once("://") {
            Some((_, rest)) => rest.split_once('/')?,
            None => url.split_once(':')?,
        };
        let host = authority.rsplit('@').next()?.split(':').next()?;
        let path = path.trim_matches('/');
        let (owner, name) = path.strip_suffix(".git").unwrap_or(path).split_once('/')?;
        let is_name =
            |name: &str| !name.is_empty() && name.chars().all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c));
        (HOSTS.iter().any(|known| host.eq_ignore_ascii_case(known)) && is_name(owner) && is_name(name))
            .then(|| Self { owner: owner.to_owned(), name: name.to_owned() })
    }

    /// The address of its site, unless it has a domain of its own.
    pub fn site(&self) -> String {
        let host = format!("{}.github.io", self.owner.to_ascii_lowercase());
        if self.name.eq_ignore_ascii_case(&host) {
            format!("https://{host}/")
        } else {
            format!("https://{host}/{}/", self.name)
        }
    }

    /// The page on which its owner turns GitHub Pages on.
    pub fn settings(&self) -> String {
        format!("https://github.com/{}/{}/settings/pages", self.owner, self.name)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_form_of_address_gives_the_site() {
        let site = |url| Repository::at(url).map(|repository| repository.site());
        for url in [
            "https://github.com/school/Torre",
            "https://github.com/school/Torre.git/",
            "HTTPS://WWW.GitHub.com/School/Torre/",
            "https://user:token@github.com/school/Torre.git",
            "git@github.com:School/Torre.git",
            "github.com:/school/Torre",
            "ssh://git@github.com/school/Torre",
            "ssh://git@ssh.github.com:443/school/Torre.git",
        ] {
            assert_eq!(site(url).as_deref(), Some("https://school.github.io/Torre/"), "{url}");
        }
        assert_eq!(site("git@github.com:School/school.GitHub.io.git").unwrap(), "https://school.github.io/");
        assert_eq!(site("git@github.com:school/club.github.io").unwrap(), "https://school.github.io/club.github.io/");
        for url in [
            "https://github.com.example.org/school/torre",
            "https://github.com@example.org/school/torre",
            "https://example.org/github.com/school/torre",
            "https://github.com/school",
            "https://github.com/school/torre/tree/main",
            "../github.com/school/torre",
            r"C:\github.com\torre",
        ] {
            assert_eq!(site(url), None, "{url}");
        }
    }
}
