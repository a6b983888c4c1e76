//! Stopping cleanly when the user or the system says so.

use super::exit::INTERRUPTED;
use crate::commit::abandon_writing;

fn stop() {
    abandon_writing(|| std::process::exit(INTERRUPTED.into()));
}

/// Without a handler a stop only leaves hidden scratch files, so failing to set one is no error.
#[cfg(unix)]
pub(super) fn stop_cleanly() {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM, SIGXFSZ};

    // `nohup` and a shell's `&` each have one signal ignored. It stays so, and the others are still handled.
    let heeded = [SIGINT, SIGTERM, SIGHUP].into_iter().filter(|&signal| !is_ignored(signal));
    if let Ok(mut signals) = signal_hook::iterator::Signals::new(heeded) {
        std::thread::spawn(move || {
            if signals.forever().next().is_some() {
                stop();
            }
        });
    }
    // A file that outgrows the user's quota is then an error like a full disk, and not sudden death.
    let _ = signal_hook::flag::register(SIGXFSZ, std::sync::Arc::default());
}

#[cfg(unix)]
#[allow(unsafe_code)]
fn is_ignored(signal: libc::c_int) -> bool {
    // SAFETY: all zeros is a valid `sigaction`, and with no new action the call only fills in the current one.
    unsafe {
        let mut current: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut current) == 0 && current.sa_sigaction == libc::SIG_IGN
    }
}

#[cfg(windows)]
pub(super) fn stop_cleanly() {
    let _ = ctrlc::try_set_handler(stop);
}
