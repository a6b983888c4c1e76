//! A launchd agent, for macOS.

use super::quoting::{shell_word, xml_text};
use super::{Job, Setup};

const AGENTS: &str = "~/Library/LaunchAgents";

pub(super) fn set_up(job: &Job) -> Setup {
    let label = format!("local.{}", job.name());
    let file = format!("{label}.plist");
    let steps = vec![
        // launchd refuses to load a job that it already has.
        format!("launchctl bootout gui/$(id -u)/{label} 2>/dev/null || true"),
        format!("mkdir -p {AGENTS} && cp {} {AGENTS}/", shell_word(&job.path_of(&file))),
        format!("launchctl bootstrap gui/$(id -u) {AGENTS}/{file}"),
    ];
    Setup {
        steps,
        removal: vec![format!("launchctl bootout gui/$(id -u)/{label}; rm {AGENTS}/{file}")],
        files: vec![(file, plist(job, &label))],
        warnings: job.guarded_on_a_mac().into_iter().collect(),
    }
}

fn plist(job: &Job, label: &str) -> String {
    let hour = job.at.hour();
    let minute = job.at.minute();
    let element = |word: &String| format!("    <string>{}</string>", xml_text(word));
    let arguments = job.command(&[]).iter().map(element).collect::<Vec<_>>().join("\n");
    let log = xml_text(&job.log_path());
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">
<plist version="1.0">
<dict>
  <key>Label</key><string>{label}</string>
  <key>ProgramArguments</key>
  <array>
{arguments}
  </array>
  <key>StartCalendarInterval</key>
  <dict>
    <key>Hour</key><integer>{hour}</integer>
    <key>Minute</key><integer>{minute}</integer>
  </dict>
  <key>StandardErrorPath</key><string>{log}</string>
</dict>
</plist>
"#
    )
}
