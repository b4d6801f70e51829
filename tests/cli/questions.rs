//! `see` and `hit`.

use crate::{ask, repository};
use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

const THREE: &str = "10 10\n3\n10 0 12 90 30\n10 5 10 180 90\n10 16 8 -90 120\n";
const ANSWERS: &str = "visible\nnot visible\nvisible\n";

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
        let expected =
            std::fs::read_to_string(repository(&format!("tests/cases/{name}.expected"))).unwrap();
        assert_eq!(answers.lines().count(), expected.lines().count());
        let time = |answer: &str| {
            answer
                .strip_prefix("hit at ")
                .map(|time| time.parse::<f64>().unwrap())
        };
        for (number, (answer, expected)) in (1..).zip(answers.lines().zip(expected.lines())) {
            assert!(
                answer == expected
                    || time(answer)
                        .zip(time(expected))
                        .is_some_and(|(a, b)| (a - b).abs() < 1e-4),
                "{name}, answer {number}"
            );
        }
    }
}

#[test]
fn explanations_give_the_figures() {
    assert_eq!(
        ask(&["see", "--explain"], THREE).done().lines().nth(2),
        Some("visible: distance 6.0 ≤ 8.0, 0° off axis ≤ 60°")
    );
    assert_eq!(
        ask(
            &["hit", "--explain"],
            "rect 80 320 50 50 vs rect 80 280 50 50"
        )
        .done(),
        "hit: on x they overlap by 50, on y they overlap by 10\n"
    );
}

#[test]
fn a_huge_facing_keeps_its_decimals() {
    assert_eq!(
        ask(
            &["see"],
            "5 5\n2\n0 0 9 720000045.1 0.2\n0 0 9 720000045.1 0.1999"
        )
        .done(),
        "visible\nnot visible\n"
    );
}

#[test]
fn files_as_people_type_them_give_the_clean_answers() {
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| {
        format!("\u{FEFF}{text}")
            .encode_utf16()
            .flat_map(bytes)
            .collect::<Vec<u8>>()
    };
    let texts = [
        format!("\u{FEFF}{}", THREE.replace('\n', "\r\n\r\n").trim_end()),
        THREE.replace('\n', "\r"),
        THREE.replace(' ', "\t"),
        THREE.replace(' ', " \u{A0}\u{3000}"),
        THREE
            .replace(' ', ",")
            .replace("10,10\n3", "10,10,,,\n3,,,,")
            + ",,,,\n",
        THREE.replace(' ', "; "),
        THREE
            .replace("-90 120", "\u{2212}90° 120 °")
            .replace("12 90", "+1.2E1 .9e2")
            .replace("\n3\n", "\n3.0 # trois caméras\n"),
    ];
    let bytes = [
        utf16(THREE, u16::to_le_bytes),
        utf16(THREE, u16::to_be_bytes),
        b"10 10\n3\n10 0 12 90\xB0 30\n10\xA05 10 180 90\n10 16 8 270 120".to_vec(),
    ];
    for input in texts.map(String::into_bytes).into_iter().chain(bytes) {
        assert_eq!(
            ask(&["see"], input.clone()).done(),
            ANSWERS,
            "{}",
            String::from_utf8_lossy(&input)
        );
    }
    assert_eq!(
        ask(
            &["hit"],
            "POINT,1,1,Vs,Circle,0,0,5\n\"point\";1;1;;vs;\"circle\";0;0;1\npoint 1, 1 vs rect 0, 0, 5, 5"
        )
        .done(),
        "hit\nmiss\nhit\n"
    );
}

#[test]
fn bad_input_names_its_line_and_its_cause() {
    let see = |from, to, saying: &[&str]| ask(&["see"], THREE.replace(from, to)).fails(2, saying);
    see("12 90", "twelve 90", &["line 3", "range", "`twelve`"]);
    see(" 180", "", &["line 4", "x y range facing fov"]);
    see("\n3\n", "\n2\n", &["line 5", "too many"]);
    see("\n3\n", "\n1000000000000\n", &["too few"]);
    see("10 5 10", "10 5,5 10", &["line 4", "decimal comma"]);
    see(
        "10 5 10 180 90",
        "10;5,5;10;180;90",
        &["line 4", "decimal comma"],
    );
    see("10 5 10 180 90", "10,5,,10,180,90", &["line 4", "empty"]);
    see("10 16", "2e9 16", &["line 5", "1e9"]);
    see("10 16", "nan 16", &["NaN"]);
    see(" 30", " 361", &["line 3", "0 to 360"]);
    ask(&["see"], "").fails(2, &["ends before the player"]);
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
    let mut command = Command::new(env!("CARGO_BIN_EXE_conewatch"));
    let mut see = command
        .arg("see")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut questions, mut answers, mut answer) = (
        see.stdin.take().unwrap(),
        BufReader::new(see.stdout.take().unwrap()),
        String::new(),
    );
    questions
        .write_all(b"10 10\n1000000000\n10 0 12 90 30\n")
        .unwrap();
    answers.read_line(&mut answer).unwrap();
    assert_eq!(answer, "visible\n");
    drop(answers);
    while questions.write_all(b"10 0 12 90 30\n").is_ok() {}
    let output = see.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}
