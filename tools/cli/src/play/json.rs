//! `reversi play --json`: one line in, one line out.

use std::io::{self, BufRead, Read, Write};

use reversi_app::{
    DeviceInfo, Players,
    script::{Report, Request, Session},
};
use reversi_engine::Level;
use reversi_rules::Side;
use serde::Serialize;

/// Longer than any request. The rest of such a line is dropped unread.
const LONGEST_LINE: u64 = 256;

const USAGE: &str = "expected a square from a1 to h8, new LEVEL [black|white], new rated [black|white], new two-players, undo, redo, hint, unrated or state";

#[derive(Serialize)]
struct Reply {
    #[serde(flatten)]
    report: Report,
    rating: u16,
    opponent_rating: Option<u16>,
}

pub fn run(device: DeviceInfo, seed: Option<u64>) -> anyhow::Result<()> {
    let session = Session::open(device, seed);
    let served = serve(&session, io::stdin().lock(), io::stdout().lock());
    session.close();
    Ok(served?)
}

fn serve(session: &Session, mut input: impl BufRead, mut output: impl Write) -> io::Result<()> {
    loop {
        let mut line = Vec::new();
        let length = input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line)?;
        if length == 0 {
            return Ok(());
        }
        let request = if length as u64 == LONGEST_LINE && !line.ends_with(b"\n") {
            input.skip_until(b'\n')?;
            Err(format!("the line is too long; {USAGE}"))
        } else {
            parse(&String::from_utf8_lossy(&line))
        };
        let mut report = session.run(*request.as_ref().unwrap_or(&Request::State));
        report.error = request.err().or(report.error);
        let (rating, opponent_rating) = (report.rating, report.opponent_rating);
        let reply = Reply { report, rating, opponent_rating };
        writeln!(output, "{}", serde_json::to_string(&reply)?)?;
        output.flush()?;
    }
}

fn parse(line: &str) -> Result<Request, String> {
    let line = line.trim_start_matches('\u{feff}').to_lowercase();
    let against = |level: &str, person| {
        let level: Level = level.parse().map_err(|error| format!("{error}"))?;
        Ok(Request::New(Players::Computer { level, person }))
    };
    match line.split_whitespace().collect::<Vec<_>>()[..] {
        ["undo"] => Ok(Request::Undo),
        ["redo"] => Ok(Request::Redo),
        ["hint"] => Ok(Request::Hint),
        ["state"] => Ok(Request::State),
        ["unrated"] => Ok(Request::GoUnrated),
        ["new", "rated"] | ["new", "rated", "black"] => Ok(Request::NewRated(Side::Black)),
        ["new", "rated", "white"] => Ok(Request::NewRated(Side::White)),
        ["new", "two-players"] => Ok(Request::New(Players::TwoPlayers)),
        ["new", "two-players", ..] => Err("new two-players takes no colour".to_owned()),
        ["new", level] | ["new", level, "black"] => against(level, Side::Black),
        ["new", level, "white"] => against(level, Side::White),
        [word] => word
            .parse()
            .map(Request::Play)
            .map_err(|_| format!("{word:?} is not understood; {USAGE}")),
        _ => Err(format!("{:?} is not understood; {USAGE}", line.trim())),
    }
}
