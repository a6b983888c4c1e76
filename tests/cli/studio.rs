//! The studio's server, as its page and as a stranger would talk to it. `web/studio/tests` drives the page itself.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Stdio};

use regex::Regex;
use serde_json::{Value, json};

use crate::support::{Desk, deep_toml};

const SPEC: &str = "seed = 1\n[[section]]\ncount = 2\n";

/// It works in the desk's folder "inside".
struct Studio {
    desk: Desk,
    server: Child,
    host: String,
    token: String,
}

impl Drop for Studio {
    fn drop(&mut self) {
        self.server.kill().unwrap();
        self.server.wait().unwrap();
    }
}

impl Studio {
    fn start() -> Self {
        let desk = Desk::new();
        std::fs::create_dir(desk.path("inside")).unwrap();
        let mut command = desk.command("studio inside --port 0 --no-open");
        let mut server = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let address = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let (host, token) = address.strip_prefix("http://").unwrap().split_once("/#").unwrap();
        Self { desk, server, host: host.to_owned(), token: token.to_owned() }
    }

    fn own_headers(&self) -> String {
        format!("Host: {}\r\nAuthorization: Bearer {}", self.host, self.token)
    }

    /// The status code and the body.
    fn send(&self, line: &str, headers: &str, body: &[u8]) -> (u16, Vec<u8>) {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        let head = format!("{line} HTTP/1.1\r\n{headers}\r\nContent-Length: {}\r\n\r\n", body.len());
        stream.write_all(&[head.as_bytes(), body].concat()).unwrap();
        let mut response = Vec::new();
        stream.read_to_end(&mut response).unwrap();
        let start = response.windows(4).position(|bytes| bytes == b"\r\n\r\n").unwrap() + 4;
        (str::from_utf8(&response[9..12]).unwrap().parse().unwrap(), response.split_off(start))
    }

    fn ask(&self, request: Value) -> Value {
        let request = request.to_string();
        let message = [&(request.len() as u32).to_le_bytes(), request.as_bytes()].concat();
        let (status, reply) = self.send("POST /ask", &self.own_headers(), &message);
        assert_eq!(status, 200);
        let (length, rest) = reply.split_first_chunk().unwrap();
        serde_json::from_slice(&rest[..u32::from_le_bytes(*length) as usize]).unwrap()
    }

    fn work(&self, job: &str, name: &str, text: &str, task: Value) -> Value {
        let mut project = json!({"job": job, "name": name, "text": text, "files": {}, "seed": 1, "days": {"count": 1}});
        project["draft"] =
            self.ask(json!({"ask": "work", "project": project, "task": {"do": "describe"}}))["draft"].take();
        self.ask(json!({"ask": "work", "project": project, "task": task}))
    }
}

#[track_caller]
fn assert_fault(reply: &Value, words: &str) {
    assert!(reply["fault"].to_string().contains(words), "no {words:?} in {reply}");
}

#[test]
fn the_address_is_on_loopback_and_has_a_new_token_each_time() {
    let [one, other] = [Studio::start(), Studio::start()];
    assert!(one.host.starts_with("127.0.0.1:"));
    assert_eq!(one.token.len(), 32);
    assert_ne!(one.token, other.token);

    let port = one.host.rsplit(':').next().unwrap();
    one.desk.run(&format!("studio --no-open --port {port}")).exits(2).says(&["cannot listen", "--port"]);
    one.desk.run("studio absent --no-open").exits(2).says(&["absent"]);
}

#[test]
fn only_the_page_itself_needs_no_token() {
    let studio = Studio::start();
    let host = format!("Host: {}", studio.host);
    let (status, page) = studio.send("GET /", &host, b"");
    assert_eq!(status, 200);
    assert!(!String::from_utf8(page).unwrap().contains(&studio.token));
    for line in ["POST /ask", "POST /cancel", "POST /progress", "GET /book.toml"] {
        for token in ["", &studio.token[1..], &"0".repeat(32)] {
            assert_eq!(studio.send(line, &format!("{host}\r\nAuthorization: Bearer {token}"), b"").0, 403, "{line}");
        }
        assert_eq!(studio.send(line, &host, b"").0, 403, "{line}");
    }
    assert_eq!(studio.send("GET /../Cargo.toml", &studio.own_headers(), b"").0, 404);
}

#[test]
fn another_host_or_origin_is_refused_even_with_the_token() {
    let studio = Studio::start();
    let own = studio.own_headers();
    let status = |headers: String| studio.send("POST /progress", &headers, b"").0;
    assert_eq!(status(format!("{own}\r\nOrigin: http://{}", studio.host)), 200);
    assert_eq!(status(own.replace("127.0.0.1", "localhost")), 200);
    assert_eq!(status(own.replace("127.0.0.1", "elsewhere.example")), 403);
    for origin in ["null", "http://elsewhere.example", "http://127.0.0.1:1"] {
        assert_eq!(status(format!("{own}\r\nOrigin: {origin}")), 403, "{origin}");
    }
}

#[test]
fn a_huge_upload_is_refused_unread_and_a_garbled_one_harms_nothing() {
    let studio = Studio::start();
    assert_eq!(studio.send("POST /ask", &format!("{}\r\nContent-Length: 999999999", studio.own_headers()), b"").0, 413);
    assert_eq!(studio.send("\0", "", b"").0, 400);
    let (_, reply) = studio.send("POST /ask", &studio.own_headers(), b"\xff\xff\xff\xff{");
    assert!(String::from_utf8_lossy(&reply).contains("faulty request"));
    assert_eq!(studio.work("book", "book", SPEC, json!({"do": "describe"}))["puzzles"], 2);
}

#[test]
fn nothing_outside_the_folder_is_read() {
    let studio = Studio::start();
    studio.desk.write("secret.toml", SPEC);
    #[cfg_attr(windows, expect(unused_mut))]
    let mut paths = vec!["../secret.toml".to_owned(), studio.desk.path("secret.toml").display().to_string()];
    #[cfg(unix)]
    for (link, target, path) in [("link.toml", "../secret.toml", "link.toml"), ("up", "..", "up/secret.toml")] {
        std::os::unix::fs::symlink(target, studio.desk.path("inside").join(link)).unwrap();
        paths.push(path.to_owned());
    }
    for path in paths {
        let keys = ["theme = @", "ladder = @", "avoid = [@]", "art.logo = @", "book.page = [{ file = @ }]"];
        for text in keys.map(|key| format!("{key}\n{SPEC}")).into_iter().chain([format!("{SPEC}source = @")]) {
            let reply =
                studio.work("book", "book", &text.replace('@', &format!("'{path}'")), json!({"do": "describe"}));
            assert_fault(&reply, "outside the studio's folder");
        }
        let roster = format!("worksheet.roster = '{path}'\n{SPEC}");
        assert_fault(&studio.work("class", "class", &roster, json!({"do": "describe"})), "outside the studio's folder");
        assert_fault(
            &studio.ask(json!({"ask": "open", "name": path.replace(".toml", "")})),
            "outside the studio's folder",
        );
        assert_eq!(studio.ask(json!({"ask": "look", "paths": [path]}))["found"][&path], Value::Null);
    }
}

#[test]
fn nothing_outside_the_folder_is_written() {
    let studio = Studio::start();
    let save = json!({"do": "save", "seen": {}});
    assert_fault(&studio.work("book", "../book", SPEC, save.clone()), "not a name within the folder");
    for (job, key) in [("class", "worksheet.history = '../class.jsonl'"), ("daily", "daily.folder = '..'")] {
        let reply = studio.work(job, job, &format!("{key}\n{SPEC}"), json!({"do": "make", "output": "pages"}));
        assert_fault(&reply, "outside the studio's folder");
    }
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink("../planted.toml", studio.desk.path("inside/book.toml")).unwrap();
        assert_fault(&studio.work("book", "book", SPEC, save), "outside the studio's folder");
    }
    assert_eq!(studio.desk.list(""), ["inside"]);
}

#[test]
fn saving_over_a_printed_book_backs_up_its_record() {
    let studio = Studio::start();
    studio.desk.write("inside/book.toml", SPEC).ok("build inside/book.toml -o inside/book.pdf");
    let printed = studio.desk.bytes("inside/book.puzzles.jsonl");
    let text = SPEC.replace("seed = 1", "seed = 2");
    let unseen = studio.work("book", "book", &text, json!({"do": "save", "seen": {}}));
    assert_eq!(studio.desk.text("inside/book.toml"), SPEC);

    studio.work("book", "book", &text, json!({"do": "save", "seen": unseen["changed"]}));
    assert_eq!(studio.desk.text("inside/book.toml"), text);
    let holds_them = |name: &String| studio.desk.bytes(&format!("inside/{name}")) == printed;
    let kept: Vec<String> = studio.desk.list("inside").into_iter().filter(holds_them).collect();
    assert!(kept.len() == 1 && kept[0] != "book.puzzles.jsonl", "{kept:?}");
}

#[test]
fn every_option_that_the_page_offers_works() {
    let studio = Studio::start();
    let hello = studio.ask(json!({"ask": "hello"}));
    let options = &hello["options"];
    let mut lists: Vec<_> =
        options.as_object().unwrap().iter().map(|(key, list)| ("book", key.as_str(), list)).collect();
    lists.retain(|(_, key, _)| key.contains('.') && !key.starts_with("answers.") && *key != "worksheet.mode");
    lists.push(("book", "answers.per_page", &options["answers.per_page"]));
    lists.extend([
        ("book", "style.text_font", &options["font"]),
        ("class", "worksheet.mode", &options["worksheet.mode"]),
    ]);
    lists.extend(["book", "class", "daily"].map(|job| (job, "answers.place", &options[format!("answers.{job}")])));
    for (job, key, list) in lists {
        for value in list.as_array().unwrap().iter().map(|option| &option[0]).filter(|value| *value != "") {
            let text = match key.strip_prefix("section.") {
                Some(key) => format!("{SPEC}{key} = {value}"),
                None if key == "page.profile" => format!("{key} = {value}\npage.size = 'a5'\n[[section]]\ncount = 30"),
                None if key == "printer.binding" => format!("{key} = {value}\npage.profile = 'lulu'\n{SPEC}"),
                None if key.starts_with("book.page.") => {
                    format!("{SPEC}[[book.page]]\ntext = 'Hi'\n{} = {value}", &key[10..])
                }
                None => format!("{key} = {value}\n{SPEC}"),
            };
            let part = if key.starts_with("cover.") { "cover" } else { "main" };
            let reply = studio.work(job, job, &text, json!({"do": "draw", "pages": [[part, 0]]}));
            assert!(reply["drawn"][0]["svg"].is_string(), "{text}\n{reply}");
        }
    }
}

#[test]
fn the_page_has_words_for_all_that_it_says_and_all_that_is_built_in() {
    let studio = Studio::start();
    let hello = studio.ask(json!({"ask": "hello"}));
    let page = String::from_utf8(studio.send("GET /", &studio.own_headers(), b"").1).unwrap();
    let said = Regex::new(r#"(?:\bsay\(|data-word=|data-label=)"([\w.]+)""#).unwrap();
    let mut keys: Vec<String> = said.captures_iter(&page).map(|found| found[1].to_owned()).collect();
    for (list, key) in [("themes", "theme.@"), ("books", "book.@.name")] {
        keys.extend(hello[list].as_array().unwrap().iter().map(|name| key.replace('@', name.as_str().unwrap())));
    }
    assert!(keys.len() > 100);
    keys.retain(|key| hello["words"].get(key).is_none());
    assert_eq!(keys, [""; 0]);

    for (folder, key) in [("config/profiles", "page.profile"), ("config/languages", "language")] {
        for file in std::fs::read_dir(folder).unwrap() {
            let name = file.unwrap().file_name().into_string().unwrap();
            let is_it = |option: &Value| option[0] == name.split('.').next().unwrap();
            assert!(hello["options"][key].as_array().unwrap().iter().any(is_it), "{name}");
        }
    }
}

#[test]
fn the_page_speaks_the_first_wanted_language_that_there_is() {
    let studio = Studio::start();
    for (wanted, tag) in [(json!(["sv", "de-AT", "en"]), "de"), (json!(["en-US"]), "en-us"), (json!(["sv"]), "en")] {
        let hello = studio.ask(json!({"ask": "hello", "languages": wanted}));
        assert_eq!(hello["language"], tag);
        assert_eq!(hello["words"]["save"]["other"], if tag == "de" { "Speichern" } else { "Save" });
    }
}

#[test]
fn requests_past_a_limit_are_refused_and_the_studio_goes_on() {
    let studio = Studio::start();
    let deep = deep_toml();
    studio.desk.write("inside/deep.toml", &deep);
    assert_eq!(studio.ask(json!({"ask": "hello"}))["host"]["specs"], json!([]));

    let padded = |bytes: usize| format!("{SPEC}#{}", "x".repeat(bytes));
    let edit = |text: &str, path: &[&str], count: usize| {
        let changes = vec![json!({"change": "set", "path": path, "value": 1}); count];
        studio.ask(json!({"ask": "edit", "text": text, "changes": changes}))
    };
    assert_fault(&edit(&padded(5 << 20), &[], 0), "4 MB");
    assert_fault(&edit(&padded(2 << 20), &[], 0), "1 MB");
    assert_fault(&edit(&padded(900_000), &["seed"], 5_000), "too many changes");
    assert_fault(&edit(SPEC, &vec!["a"; 50_000], 1), "not laid out");
    assert_fault(&edit(&deep, &["seed"], 1), "a mistake");

    assert_fault(&studio.work("book", "book", &deep, json!({"do": "describe"})), "over 300 bytes");
    assert_fault(&studio.work("book", "book", &padded(2 << 20), json!({"do": "save", "seen": {}})), "1 MB");
    let pages = vec![("main", 0); 20_000];
    assert_fault(&studio.work("book", "book", SPEC, json!({"do": "draw", "pages": pages})), "at most 200 pages");
    let project = json!({"job": "daily", "name": "d", "text": "", "files": {}, "seed": 1, "days": {"count": 65_535}});
    assert_fault(&studio.ask(json!({"ask": "work", "project": project, "task": {"do": "describe"}})), "4000 days");
    assert_eq!(studio.work("book", "book", SPEC, json!({"do": "describe"}))["puzzles"], 2);
}
