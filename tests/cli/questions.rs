//! `see` and `hit`.

use crate::program::{ask, repository};
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

const THREE: &str = "10 10\n3\n10 0 12 90 30\n10 5 10 180 90\n10 16 8 -90 120\n";
const ANSWERS: &str = "visible\nnot visible\nvisible\n";

/// The time in an answer such as `hit at 0.45`.
fn time_in(answer: &str) -> Option<f64> {
    let time = answer.strip_prefix("hit at ")?;
    Some(time.parse().unwrap())
}

fn agree(answer: &str, expected: &str) -> bool {
    match (time_in(answer), time_in(expected)) {
        (Some(time), Some(expected_time)) => (time - expected_time).abs() < 1e-4,
        _ => answer == expected,
    }
}

#[test]
fn every_case_gets_its_answer() {
    for (command, name) in [
        ("see", "see-three-cameras"),
        ("see", "see-generated"),
        ("hit", "hit-edges"),
        ("hit", "hit-generated"),
        ("hit", "sweep-polygons"),
    ] {
        let answers = ask(&[command, &format!("tests/cases/{name}.txt")], "").done();
        let expected_file = repository(&format!("tests/cases/{name}.expected"));
        let expected = std::fs::read_to_string(expected_file).unwrap();
        assert!(!expected.is_empty());
        assert_eq!(answers.lines().count(), expected.lines().count());
        for (index, (answer, expected)) in answers.lines().zip(expected.lines()).enumerate() {
            let number = index + 1;
            assert!(
                agree(answer, expected),
                "{name}, answer {number}: {answer}, not {expected}"
            );
        }
    }
}

#[test]
fn explanations_give_the_figures() {
    let cameras = ask(&["see", "--explain"], THREE).done();
    assert_eq!(
        cameras.lines().nth(2),
        Some("visible: distance 6.0 ≤ 8.0, 0° off axis ≤ 60°")
    );
    let tanks = "rect 80 320 50 50 vs rect 80 280 50 50";
    assert_eq!(
        ask(&["hit", "--explain"], tanks).done(),
        "hit: on x they overlap by 50, on y they overlap by 10\n"
    );
    let arrow = "polygon 0 0 2 1 0 2 moving 10 0 vs segment 5 -9 5 9";
    assert_eq!(
        ask(&["hit", "--explain"], arrow).done(),
        "hit at 0.3: at the start no part of the segment is inside, they meet at (5, 1) after 3 \
         of the 10 moved\n"
    );
}

#[test]
fn a_huge_facing_keeps_its_decimals() {
    let input = "5 5\n2\n0 0 9 720000045.1 0.2\n0 0 9 720000045.1 0.1999";
    assert_eq!(ask(&["see"], input).done(), "visible\nnot visible\n");
}

#[test]
fn files_as_people_type_them_give_the_clean_answers() {
    let from_windows = format!("\u{FEFF}{}", THREE.replace('\n', "\r\n\r\n").trim_end());
    let from_a_spreadsheet = THREE
        .replace(' ', ",")
        .replace("10,10\n3", "10,10,,,\n3,,,,")
        + ",,,,\n";
    let with_odd_numbers = THREE
        .replace("-90 120", "\u{2212}90° 120 °")
        .replace("12 90", "+1.2E1 .9e2")
        .replace("\n3\n", "\n3.0 # trois caméras\n");
    for input in [
        from_windows,
        from_a_spreadsheet,
        with_odd_numbers,
        THREE.replace('\n', "\r"),
        THREE.replace(' ', "\t"),
        THREE.replace(' ', " \u{A0}\u{3000}"),
        THREE.replace(' ', "; "),
    ] {
        assert_eq!(ask(&["see"], input.as_str()).done(), ANSWERS, "{input}");
    }
}

#[test]
fn other_encodings_give_the_clean_answers() {
    let marked = format!("\u{FEFF}{THREE}");
    let little_endian = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big_endian = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
    let windows_1252 = b"10 10\n3\n10 0 12 90\xB0 30\n10\xA05 10 180 90\n10 16 8 270 120".to_vec();
    for input in [little_endian, big_endian, windows_1252] {
        assert_eq!(ask(&["see"], input.clone()).done(), ANSWERS, "{input:?}");
    }
}

#[test]
fn shapes_may_come_from_a_spreadsheet() {
    let input = "POINT,1,1,Vs,Circle,0,0,5\n\
                 \"point\";1;1;;vs;\"circle\";0;0;1\n\
                 point 1, 1 vs rect 0, 0, 5, 5";
    assert_eq!(ask(&["hit"], input).done(), "hit\nmiss\nhit\n");
}

/// Spoils the three cameras by one replacement, and checks the complaint.
#[track_caller]
fn assert_see_refuses(good: &str, bad: &str, saying: &[&str]) {
    ask(&["see"], THREE.replace(good, bad)).fails(2, saying);
}

#[test]
fn a_bad_scenario_names_its_line_and_its_cause() {
    assert_see_refuses("12 90", "twelve 90", &["line 3", "range", "`twelve`"]);
    assert_see_refuses(" 180", "", &["line 4", "x y range facing fov"]);
    assert_see_refuses("\n3\n", "\n2\n", &["line 5", "too many"]);
    assert_see_refuses("\n3\n", "\n1000000000000\n", &["too few"]);
    assert_see_refuses("10 5 10", "10 5,5 10", &["line 4", "decimal comma"]);
    let camera = "10 5 10 180 90";
    assert_see_refuses(camera, "10;5,5;10;180;90", &["line 4", "decimal comma"]);
    assert_see_refuses(camera, "10,5,,10,180,90", &["line 4", "empty"]);
    assert_see_refuses("10 16", "2e9 16", &["line 5", "1e9"]);
    assert_see_refuses("10 16", "nan 16", &["NaN"]);
    assert_see_refuses(" 30", " 361", &["line 3", "0 to 360"]);
    ask(&["see"], "").fails(2, &["ends before the player"]);
}

#[test]
fn a_bad_question_names_its_line_and_its_cause() {
    ask(&["hit"], "\ncircle 0 0 vs point 1 1").fails(2, &["line 2", "circle X Y R"]);
    ask(&["hit"], "cirlce 0 0 1 vs point 1 1").fails(2, &["did you mean `circle`"]);
    ask(&["hit"], "polygon 0 0 2 2 2 0 0 2 vs point 1 1").fails(2, &["crosses"]);
    ask(&["hit"], "polygon,0,0,4,0,,,4,4,vs,point,3,1").fails(2, &["empty"]);
    ask(&["hit"], "point 1,5 vs circle 0 0 5").fails(2, &["decimal comma"]);
    ask(&["hit"], "sector 0 0 5 0 90 moving 1 0 vs point 1 1").fails(2, &["cannot be swept"]);
    ask(&["hit"], " ".repeat(1 << 21)).fails(2, &["line 1", "1 MB"]);
}

#[test]
fn each_camera_is_answered_as_it_is_read_and_a_closed_pipe_ends_quietly() {
    let camera = b"10 0 12 90 30\n";
    let mut see = Command::new(env!("CARGO_BIN_EXE_conewatch"))
        .arg("see")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let mut questions = see.stdin.take().unwrap();
    let mut answers = BufReader::new(see.stdout.take().unwrap());

    questions.write_all(b"10 10\n1000000000\n").unwrap();
    questions.write_all(camera).unwrap();
    let mut answer = String::new();
    answers.read_line(&mut answer).unwrap();
    assert_eq!(answer, "visible\n");

    drop(answers);
    while questions.write_all(camera).is_ok() {}
    let output = see.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(0));
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
}
