//! Files, pipes and signals.

use crate::command::fewest;
use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};

fn command(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_fewest"));
    command
        .args(arguments.split(' '))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

#[test]
fn a_failed_export_leaves_the_file_as_it_was() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("board.svg");
    fs::write(&path, "4 34").unwrap();
    let shown = path.display();
    for failing in
        ["classic --cells 20000", "classic --heuristic x", "missing.toml", &shown.to_string()]
    {
        assert_eq!(
            fewest(&format!("snakes export {failing} -o {shown}"), "").status,
            2,
            "{failing}"
        );
    }
    // The file-size limit makes the write itself fail part of the way.
    let script = format!("trap '' XFSZ; ulimit -f 1; exec \"$0\" snakes export classic -o {shown}");
    let limited =
        Command::new("sh").args(["-c", &script, env!("CARGO_BIN_EXE_fewest")]).output().unwrap();
    assert_eq!(limited.status.code(), Some(2));
    assert_eq!(
        (fs::read_to_string(&path).unwrap(), fs::read_dir(&folder).unwrap().count()),
        ("4 34".into(), 1)
    );

    assert_eq!(fewest(&format!("snakes export classic -o {shown}"), "").status, 0);
    assert!(fs::read_to_string(&path).unwrap().starts_with("<svg"));
}

#[test]
fn a_full_disk_or_a_missing_folder_is_a_clear_error() {
    let full = command("snakes solve classic")
        .stdout(fs::File::create("/dev/full").unwrap())
        .output()
        .unwrap();
    assert!(
        full.status.code() == Some(2)
            && String::from_utf8_lossy(&full.stderr).contains("No space left")
    );
    let missing = fewest("snakes odds classic --svg no/such/folder.svg", "");
    assert!(
        missing.status == 2
            && missing.err.contains("cannot write no/such/folder.svg: No such file"),
        "{}",
        missing.err
    );
}

#[test]
fn a_file_past_the_limit_is_refused_unread() {
    let huge = tempfile::NamedTempFile::new().unwrap();
    huge.as_file().set_len(1 << 36).unwrap();
    assert!(
        fewest(&format!("snakes solve {}", huge.path().display()), "")
            .err
            .contains("limit of 128 MiB")
    );
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let mut child = command("snakes generate --count 100000000").spawn().unwrap();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

/// The warning about `naive` comes after Ctrl-C is taken over, and before the endless search.
fn interrupt_after_a_warning(child: &mut Child) {
    BufReader::new(child.stderr.as_mut().unwrap()).read_line(&mut String::new()).unwrap();
    interrupt(child);
}

fn interrupt(child: &Child) {
    let kill = Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status();
    assert!(kill.unwrap().success());
}

#[test]
fn ctrl_c_reports_what_was_done() {
    let mut child =
        command("snakes solve - --algorithm ida --heuristic naive --input-format native")
            .spawn()
            .unwrap();
    child.stdin.take().unwrap().write_all(b"cells = 30\nstart = 1\nsnakes = [[30, 2]]").unwrap();
    interrupt_after_a_warning(&mut child);
    let output = child.wait_with_output().unwrap();
    assert!(
        output.status.code() == Some(3)
            && String::from_utf8_lossy(&output.stdout).contains("stopped by Ctrl-C")
    );
}

#[test]
fn colour_can_be_forced_and_no_color_wins() {
    let coloured = |variables: &[&str]| {
        let mut command = command("snakes solve classic");
        let command = command.env_remove("NO_COLOR").envs(variables.iter().map(|name| (name, "1")));
        command.output().unwrap().stdout.contains(&0x1b)
    };
    assert!(coloured(&["CLICOLOR_FORCE"]) && !coloured(&["CLICOLOR_FORCE", "NO_COLOR"]));
}

#[test]
fn ctrl_c_ends_the_trace_and_the_tree_of_an_endless_search() {
    let board = b"cells = 30\nstart = 1\nsnakes = [[30, 2]]";
    for arguments in ["trace --brief", "export --view tree --max-expanded 999999999999"] {
        let options = "--algorithm ida --heuristic naive --input-format native";
        let mut child = command(&format!("snakes {arguments} - {options}")).spawn().unwrap();
        child.stdin.take().unwrap().write_all(board).unwrap();
        interrupt_after_a_warning(&mut child);
        assert_eq!(child.wait_with_output().unwrap().status.code(), Some(3), "{arguments}");
    }
}

#[test]
fn ctrl_c_ends_a_whole_batch() {
    // Far more output than a pipe holds, so no command can end before the signal.
    const COUNT: usize = 20_000;
    let commands =
        ["solve", "solve --all", "solve --top 2", "trace", "check", "analyze", "census", "odds"];
    for name in commands {
        let mut child = command(&format!("snakes {name} - --json --start 1")).spawn().unwrap();
        child.stdin.take().unwrap().write_all("{\"cells\": 9}\n".repeat(COUNT).as_bytes()).unwrap();
        child.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
        interrupt(&child);
        let output = child.wait_with_output().unwrap();
        let [out, err] = [&output.stdout, &output.stderr].map(|text| String::from_utf8_lossy(text));
        assert!(err.contains("stopped by Ctrl-C after"), "{name}: {err}");
        assert!(output.status.code() == Some(3) && !out.contains(&format!("#{COUNT}")), "{name}");
    }
}

#[test]
fn ctrl_c_ends_generating_after_a_whole_board() {
    let mut child = command("snakes generate --count 999999999999").spawn().unwrap();
    child.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
    interrupt(&child);
    let output = child.wait_with_output().unwrap();
    assert!(output.status.code() == Some(3) && output.stdout.ends_with(b"}\n"));
}

#[test]
fn ctrl_c_ends_the_wait_for_input_even_in_a_background_job() {
    for name in ["solve", "compare", "export", "odds"] {
        let script = format!("trap '' INT; exec \"$0\" snakes {name} -");
        let mut shell = Command::new("sh");
        let shell = shell.args(["-c", &script, env!("CARGO_BIN_EXE_fewest")]);
        let mut child = shell.stdin(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        // More than a pipe holds, so the reading has begun by the time that it is written.
        let mut input = child.stdin.take().unwrap();
        input.write_all(&vec![b' '; 1 << 21]).unwrap();
        interrupt(&child);
        assert_eq!(child.wait().unwrap().code(), Some(3), "{name}");
    }
}

/// Runs a script in which `$0` is the program, in a new folder, and gives what it printed.
fn script(text: &str) -> String {
    let (folder, mut shell) = (tempfile::tempdir().unwrap(), Command::new("sh"));
    let shell = shell.args(["-c", text, env!("CARGO_BIN_EXE_fewest")]).current_dir(&folder);
    String::from_utf8(shell.output().unwrap().stdout).unwrap()
}

#[test]
fn an_open_stream_is_written_where_it_stands() {
    let dot = fewest("snakes export classic", "").out;
    for output in ["/dev/stdout >> log", "/dev/stderr 2>> log", "/dev/fd/3 3>> log", "log >> log"] {
        let log = script(&format!("echo old > log; $0 snakes export classic -o {output}; cat log"));
        assert!(log == format!("old\n{dot}"), "{output}");
    }
    let log = script("(echo a; $0 snakes export classic -o /dev/stdout; echo b) > log; cat log");
    assert!(log == format!("a\n{dot}b\n"));
}

#[test]
fn an_input_is_not_written_over_under_any_name() {
    for arguments in [
        "- -o in < in",
        "/dev/stdin -o in < in",
        "in -o soft",
        "in -o hard",
        "in -o /dev/stdout >> in",
    ] {
        let set_up = "echo 4 94 > in; ln -s in soft; ln in hard";
        let out = script(&format!("{set_up}; $0 snakes export {arguments}; echo $?; cat in"));
        assert_eq!(out, "2\n4 94\n", "{arguments}");
    }
}

#[test]
fn a_link_is_written_through_even_if_it_dangles() {
    let export = "$0 snakes export classic -o link";
    let set_up = "mkdir in; ln -s in/next link; ln -s new in/next";
    assert_eq!(
        script(&format!("{set_up}; {export}; readlink link; grep -c digraph in/new")),
        "in/next\n1\n"
    );
    assert_eq!(script(&format!("ln -s link link; {export}; echo $?; readlink link")), "2\nlink\n");
}

#[test]
fn the_file_that_feeds_a_pipe_is_not_written_over() {
    let set_up = "echo 4 94 > in; echo 5 95 > other";
    let export = |output| format!("cat in | $0 snakes export - -o {output}; echo $?");
    assert_eq!(
        script(&format!("{set_up}; {}; cat in; {}", export("in"), export("other"))),
        "2\n4 94\n0\n"
    );
}

#[test]
fn nor_is_one_that_feeds_it_through_a_filter() {
    let set_up = "printf '4 94\\n5 95\\n6 96\\n' > in; gzip < in > packed";
    let filters =
        [("grep -v 5", "in"), ("tr ' ' ,", "in"), ("sed s/96/97/", "in"), ("zcat", "packed")];
    for (filter, file) in filters {
        let export = format!("{filter} < {file} | $0 snakes export - -o {file}; echo $?");
        assert_eq!(script(&format!("{set_up}; {export}")), "2\n", "{filter}");
    }
}

#[test]
fn nor_is_a_table_whose_columns_were_cut_but_an_earlier_export_is() {
    let set_up = "printf 'id,from,to,km\\n7,a,b,3\\n8,b,c,4\\n' > in.csv";
    let export = |file| {
        format!("cut -d, -f2- in.csv | $0 network export - --from a --to c -o {file}; echo $?")
    };
    let again = [
        "out.csv",
        "out.dot",
        "plain.dot --plain",
        "out.graphml",
        "out.svg",
        "board.dot --view board",
        "tree.dot --view tree",
    ]
    .map(|file| [export(file), export(file)].join("; "));
    let statuses = script(&format!("{set_up}; {}; {}", export("in.csv"), again.join("; ")));
    assert_eq!(statuses, format!("2\n{}", "0\n".repeat(14)));
}

#[test]
fn nor_is_a_graph_that_was_written_by_hand() {
    let set_up = "printf 'digraph {\\na -> b [color=red]\\nb -> c [color=blue]\\n}' > in.dot";
    let export = "grep -o '. -> .' in.dot | $0 network export - --from a -o in.dot; echo $?";
    assert_eq!(script(&format!("{set_up}; {export}")), "2\n");
}

#[test]
fn another_hard_link_keeps_the_old_contents() {
    let out = script("echo old > a; ln a b; $0 snakes export classic -o a; cat b; head -c 7 a");
    assert_eq!(out, "old\ndigraph");
}

#[test]
fn ctrl_c_ends_writing_that_nobody_reads() {
    let mut child = command("snakes solve -").spawn().unwrap();
    child.stdin.take().unwrap().write_all(b"cells = 300000").unwrap();
    child.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
    interrupt(&child);
    assert_eq!(child.wait().unwrap().code(), Some(3));
}
