//! A launchd agent, for macOS.

use super::{Job, Setup, shell_word, xml_text};

pub(super) fn set_up(job: &Job, path: &dyn Fn(&str) -> String) -> Setup {
    let label = format!("local.{}", job.name);
    let hour = job.at.hour();
    let minute = job.at.minute();
    let arguments: Vec<String> =
        job.command.iter().map(|text| format!("    <string>{}</string>", xml_text(text))).collect();
    let name = format!("{label}.plist");
    let arguments = arguments.join("\n");
    let log = xml_text(&path(&format!("{}.log", job.name)));
    let plist = format!(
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
    );
    let steps = vec![
        format!("mkdir -p ~/Library/LaunchAgents && cp {} ~/Library/LaunchAgents/", shell_word(&path(&name))),
        format!("launchctl bootstrap gui/$(id -u) ~/Library/LaunchAgents/{name}"),
    ];
    Setup { files: vec![(name, plist)], steps }
}
