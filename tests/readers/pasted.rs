//! Boards from games' source code, and from the files that the real parsers must get first.

use crate::snakes::{assert_all_read, plain};
use crate::{assert_all_refused, assert_refused};

const JUMPS: [(u32, u32); 3] = [(4, 34), (9, 21), (38, 19)];

#[test]
fn jumps_in_many_languages() {
    let texts = [
        "export const ladders: Record<number, number> = {4: 34, 9: 21} as const;\nconst snakes: Map<number, number> = new Map([[38, 19]]);",
        "self.ladders: dict[int, int] = {4: 34, 9: 21}\nself.snakes = dict([(38, 19)])",
        "self.ladders = [[4, 34], [9, 21]]\nself.snakes = [[38, 19]]",
        "const LADDERS: [(u8, u8); 2] = [(4, 34), (9, 21)];\nlet snakes = HashMap::from([(38, 19)]);",
        "let ladders = vec![(4, 34), (9, 21)];\nconst SNAKES: &[(u8, u8)] = &[(38, 19)];",
        "std::map<int, int> ladders{{4, 34}, {9, 21}};\nstd::map<int, int> snakes = {{38, 19}};",
        "var ladders = new Dictionary<int, int>()\n{ [4] = 34, [9] = 21 };\nint[][] snakes = new int[][] {{38, 19}};",
        "ladders := map[int]int{4: 34, 9: 21}\nvar snakes = []Snake{{38, 19}}",
        "val ladders = mapOf(4 to 34, 9 to 21)\nlet snakes = [38: 19]",
        "$ladders = array(4 => 34, 9 => 21);\n$snakes = [38 => 19];",
        "Map<Integer, Integer> LADDER_MAP = Map.of(4, 34, 9, 21);\nList<Snake> snakes = List.of(new Snake(38, 19));",
        "ladders = [{bottom: 4, top: 34}, {top: 21, bottom: 9, color: 'red'}]\nsnakes = [{top: 38, bottom: 19}]",
        "ladders = [Ladder(start=4, end=34), Ladder(9, 21)]\nsnakes = [Snake(head=38, tail=19)]",
        "[{\"type\": \"ladder\", \"startCell\": 4, \"endCell\": 34}, {\"from\": 9, \"to\": 21}, {\"type\": \"snake\", \"top\": 38, \"bottom\": 19}]",
        "Map<Integer, Integer> ladders = new HashMap<>();\nladders.put(4, 34);\nladders.put(9, 21);\nsnakes.put(38, 19);",
        "board.addLadder(new Ladder(4, 34));\nboard.addLadder(9, 21);\nsnakes.push({from: 38, to: 19});",
        "Map<Integer, Integer> jumps = new HashMap<>() {{ put(4, 34); put(9, 21); put(38, 19); }};",
        "export default { ladders: {4: 34, 9: 21}, snakes: {38: 19} };",
        "DELAY = 150\nplayers = ['Ann', 'Bo']\nladders = {4: 34, 9: 21}\nsnakes = {38: 19}",
        "LADDER_SQUARES = {4 => 34, 9 => 21}.freeze\nSNAKE_SQUARES = {38 => 19}.freeze",
        "ladders = [4 34; 9 21];\nsnakes = [38 19];",
        "let ladders: [[u8; 2]; 2] = [[4, 34], [9, 21]];\nlet snakes: [u8; 2] = [38, 19];",
        "2\n4 34\n9 21\n1\n38 19\n2\nPlayer 1\nPlayer 2",
        "const int hops[][2] = {{4, 34}, {9, 21}, {38, 19}};",
        "2\n4 34\n9 21\n1\n38 19\n2\nAnn\nplayer2",
        "ladders[4] = 34;\nladders[9] = 21;\nsnakes[38] = 19;",
        "DEFAULT_LADDERS = [(4, 34), (9, 21)]\nsnakePositions = {38: 19}\nNUM_SNAKES = 1",
        "2\n4 34\n9 21\n1\n38 19",
        "Snakes: 1\n38 19\nLadders: 2\n4 34\n9 21",
        "[[ladders]]\nfrom = 4\nto = 34\n[[ladders]]\nfrom = 9\nto = 21\n[snakes]\n38 = 19",
        "from,to,note\n4,34,\"first\n3,99 was removed\"\n9,21,\"see 4, 5\"\n38,19,x = [1]",
        "#,from,to,length\n1,4,34,30\n# 5,40\n2,9,21,12\n3,38,19,19",
        "from,to,is_snake,squares\n4,34,no,30\n9,21,no,12\n38,19,yes,19",
        "| From | To |\n|--|--|\n| 4 | 34 |\n| 9 | 21 |\n| 38 | 19 |",
        "jumps = np.array([[ 4 34]\n [ 9 21]\n [38 19]], dtype=np.int32)",
        "sort,from,to\n1,4,34\n1,9,21\n2,38,19",
        "Ladders\nbottom,top\n4,34\n9,21\nSnakes\nbottom,top\n19,38",
    ];
    assert_all_read(&texts, 100, 0, &JUMPS);
}

#[test]
fn a_constant_gives_the_size() {
    let sizes = [
        "BOARD_SIZE = 49",
        "BOARD_SIZE = 7",
        "final int numCells = 49;",
        "WINNING_POSITION = 49",
        "#define MAX_CELL 49",
        "N = 49",
        "ROWS = 7\nCOLS = 7",
        "width = 7, height = 7",
        "board.cells = 49",
    ];
    for size in sizes {
        assert_all_read(&[&format!("{size}\njumps = [[4, 34], [9, 21], [38, 19]]")], 49, 0, &JUMPS);
    }
    assert!(plain("size = 7\nladders = {4: 34}").unwrap().notes[0].contains("size means 49 cells"));
    assert_all_read(&["{\"board\": {\"start\": 2, \"cells\": 9}}"], 9, 2, &[]);
}

#[test]
fn constants_that_cannot_be_a_size_or_a_rule_are_skipped() {
    let constants = [
        "CELL_SIZE = 60",
        "WIDTH = 800",
        "FPS = 120",
        "snake_speed = 15",
        "MAX_VAL = 100",
        "WHITE = (255, 255, 255)",
        "scores = [0, 0]",
    ];
    for constant in constants {
        let reading = plain(&format!("{constant}\nladders = {{4: 94}}")).expect(constant);
        assert_eq!(reading.boards, plain("4 94").unwrap().boards);
        assert_eq!(reading.notes[1], "skipping words on line 1");
    }
}

#[test]
fn what_could_be_misread_is_refused_at_its_first_line() {
    let cases: &[(&str, &[&str])] = &[
        (
            "{'boards': [{'ladders': [[2, 90]]},\n{'ladders': [[51, 99]]}]}",
            &["line 1", "one board's jumps"],
        ),
        (
            "{'easy': {'ladders': {2: 90}},\n'hard': {'snakes': {99: 5}}}",
            &["line 2", "another board"],
        ),
        (
            "{'ladders': [[3, 90]],\n'removed': {'ladders': [[2, 99]]}}",
            &["line 2", "another board"],
        ),
        ("ladders = [[3, 90]]\nremoved = {'ladders': [[2, 99]]}", &["line 2", "another board"]),
        ("partie;from;to\n1;4;94\n1;60;7\n2;5;95", &["line 4", "another board"]),
        ("from,to,cells\n4,94,120", &["line 1", "--cells"]),
        ("from,to,Board Size\n4,94,120", &["line 1", "--cells"]),
        ("gameid,from,to\n7,4,94\n9,5,95", &["line 3", "another board"]),
        ("snake_head,snake_tail,ladder_bottom,ladder_top\n98,12,4,38", &["line 2", "side by side"]),
        ("start,length,type\n4,34,ladder\n98,86,snake", &["line 1", "from and to"]),
        ("MAX_VAL = 120\nladders = {28: 84}", &["line 1", "--cells"]),
        ("start,length\n4,10\n28,86", &["line 1", "from and to"]),
        ("goes to,square\n14,4\n84,28", &["line 1", "from and to"]),
        ("100 2\n4 14\n28 84", &["line 1", "counts of cells"]),
        ("cells = 30\nplayer2.faces = 1", &["line 2", "player2"]),
        ("snakes = {9: 2};\nplayer2.faces = 1;", &["line 2", "player2"]),
        ("{\"cells\": 30,\n\"cells\": 40}", &["line 2", "twice"]),
        ("{\"ladders\": [\n[4, 34],\n[5, 3.5]\n]}", &["line 3", "3.5"]),
        ("cells = 30;\n[[ladders]]\nfrom = 2\nto = 9", &["line 1", "valid TOML"]),
        ("from,to,note\n,20,x\n9,30,y", &["line 2", "a whole number"]),
        ("from,to\n2,20\n#REF!,30", &["line 3", "#REF!"]),
        ("2\t20\n###\t30", &["line 2", "###"]),
        ("2;20\n#BEZUG!;30", &["line 2", "#BEZUG!"]),
        ("from,to\n2,20\n9,#N/A", &["line 3", "#N/A"]),
        ("from,to,type\nn/a,20,ladder\n9,30,ladder", &["line 2"]),
        ("n/a,20,ladder\n9,30,ladder", &["line 1"]),
        ("from,to,length\nnone,20,5\n9,30,21", &["line 2"]),
        ("from,to,note\n2,20,\"open\n9,30,x", &["line 2", "never closed"]),
        ("3\n4 34\n9 21\n1\n38 19", &["line 1", "promises 3"]),
        ("ladders = {5: 29}\nsnakes = {71: -59}", &["line 2", "how far"]),
        ("ladder_lengths = {5: 29}", &["line 1", "ladder_lengths"]),
        ("snake_positions = [99, 80, 60, 40]", &["line 1", "snake_positions"]),
        (
            "int[] ladderFrom = {3, 9};\nint[] ladderTo = {20, 30};",
            &["line 1", "ladderFrom", "as in"],
        ),
        ("snake_heads = [38, 9]\nsnake_tails = [19, 2]", &["line 1", "snake_heads"]),
        ("ladders = dict(zip([3, 9], [20, 30]))", &["line 1"]),
        ("snakes.put(9, 2);\nsnakes.remove(9, 2);", &["line 2", "remove"]),
        ("ladders = {4: 94};\nladders_removed = {2: 99};", &["line 2", "ladders_removed"]),
        ("ladders = {4: 94}\nportals = [25, 60]", &["line 2", "portals"]),
        ("jumps = [Ladder(4, 94),\nSnake(11, 47)]", &["line 2", "goes up"]),
        ("ladders = [{from: 4, to: 94, level: 2}]", &["line 1", "level"]),
        ("ladders = {4: 94,\n4: 95}", &["line 2", "twice"]),
        ("ladders = [[4, 94] [5, 95]];", &["line 1", "comma"]),
        ("level;from;to\n1;4;94\n2;5;95", &["line 3", "another board"]),
        ("Snakes and Ladders, 10 by 10\n4 94", &["line 1", "--cells"]),
        ("Board 144\n4 94", &["line 1", "--cells"]),
        ("Board of 400\n4 94", &["line 1", "--cells"]),
        ("X = '1 1 1 1 144'\nladders = {4: 94}", &["line 1", "--cells"]),
        ("END = 12 * 12\nladders = {4: 94}", &["line 1", "--cells"]),
        ("ladders = {4: 84}\nTAILLE = 90", &["line 2", "--cells"]),
        ("ladders = [[2, 90]]\nfacs = 20", &["line 2", "facs"]),
        (r#"{"ladders": [[2, 90]], "strat": 50}"#, &["line 1", "strat"]),
        ("ladders = [[2, 90]]\nfinsh = \"bounce\"", &["line 2", "finsh"]),
        ("cells = 30\nladders = [[2, 27]]\ncost pips", &["line 3", "TOML"]),
        ("ladders = {4: 94}\nsnakes = [LONG, SHORT]", &["line 2", "LONG"]),
        ("ladders = {4: 94}\nsnakes = '''\n16 6'''", &["line 2", "snakes"]),
        ("moves = vec![-1; 36]", &["line 1"]),
        ("Board of 12x12\n4 94", &["line 1", "--cells"]),
        ("ladders = {4: 94}\nMAX = 120", &["line 2", "--cells"]),
        ("ladders = {4: 94}\nladders = {5: 95}", &["line 2", "twice"]),
        ("n = 30\nboard = '4 14 9 21'", &["line 1", "no board"]),
        ("colour = 'red';", &["line 1", "no board"]),
        ("TARGET = 150\nsnakes = {97: 2}", &["line 1", "--cells"]),
        ("ladders = {4: 94}\n16: 6", &["line 2", "16 6"]),
        ("ladders = {4: 94}\n16, 6", &["line 2", "16"]),
        ("square,offset (cells)\n4,21\n10,85", &["line 1", "from and to"]),
        ("ladders = {4: 94}\nwarp = [50, 0]", &["line 2", "warp"]),
        ("cells = 400\nladders = {4: 94}\nwarp = [250, 390]", &["line 3", "warp"]),
        ("ladders = {4: 94}\nstarts = [2, 5, 9]\nends = [50, 60, 99]", &["line 2", "starts"]),
        ("CASILLAS = 120\nsnakes = {97: 2}", &["line 1", "--cells"]),
        ("BOARD_SIZE = 600\nsnakes = {97: 2}", &["line 1", "BOARD_SIZE", "--cells"]),
        ("snakes = {97: 2}\nchain = true", &["line 2", "as an option"]),
        ("snakes = {97: 2}\nstart 1", &["line 2", "start 1"]),
        ("snakes = {97: 2}\ndice = (1, 2, 3)", &["line 2", "dice"]),
        ("chain true\ncells = 100\nladders = [[2, 20]]", &["line 1", "chain true"]),
        ("finish bounce\n4 94", &["line 1", "finish bounce"]),
        ("square,move\n4,21\n10,85", &["line 1", "from and to"]),
        ("start length\n4 21\n10 85", &["line 1", "from and to"]),
        ("ladder_steps = {4: 90}\nsnake_steps = {97: 9}", &["line 1", "ladder_steps"]),
        ("Easy\n3 95\n\nHard\n48 95", &["line 4", "one board"]),
        ("cells = 30;\nlast_cell = 40", &["line 2", "agrees"]),
        ("snakes = {9: 2}\ndef step(cell):\n    return cell + 1", &["line 2", "whole program"]),
        ("ladders:\n  - start: 5\n    end: 34", &["line 2", "YAML"]),
    ];
    assert_all_refused(cases, plain);
}

#[test]
fn long_arrays_in_toml_keep_their_lines_and_their_place() {
    let pairs = String::from_iter((1..1000).map(|at| format!("[{}, {}],\n", 2 * at, 2 * at + 1)));
    let board = format!("cells = 2_000\nladders = [{pairs}]\n");
    assert_eq!(plain(&board).unwrap().boards[0].jumps().len(), 999);
    assert_refused(plain(&board.replace("[20, 21]", "[20, 2100]")), &["line 11", "2100"]);
    assert_refused(plain(&format!("{board}player.faces = 1")), &["line 1002", "player"]);
    let quoted = &plain(&format!("name = '''{board}'''")).unwrap().boards[0];
    assert_eq!((quoted.name(), quoted.jumps().len()), (Some(board.as_str()), 0));
}

#[test]
fn long_lists_of_every_form_are_read_whole_and_keep_their_lines() {
    let forms = [
        ("ladders = [\n", "[FROM, TO],\n", "]\nsnakes = [[7, 1]]"),
        ("\"ladders\" = [\n", "[FROM, TO], # ], [\n", "]\nsnakes = [[7, 1]]"),
        ("ladders = [\n", "{ from = FROM, to = TO },\n", "]\n[snakes]\n7 = 1"),
        ("ladders = {\n", "FROM = TO,\n", "}\nsnakes = { 7 = 1 }"),
        ("[ladders] # up\n", "FROM = TO\n", "[snakes]\n7 = 1"),
        ("", "[[ladders]]\nfrom = FROM\nto = TO\n", "[[snakes]]\nfrom = 7\nto = 1"),
    ];
    let jumps = Vec::from_iter((1..3000).map(|at| (2 * at, 2 * at + 1)).chain([(7, 1)]));
    for (opening, item, closing) in forms {
        let item = |(from, to): &(u32, u32)| {
            item.replace("FROM", &from.to_string()).replace("TO", &to.to_string())
        };
        let items = String::from_iter(jumps[..2999].iter().map(item));
        let text = format!("version = 1\ncells = 6000\n{opening}{items}{closing}");
        assert_all_read(&[&text], 6000, 0, &jumps);
        for (right, wrong) in
            [("5001", "5001x"), ("5999", "true"), (closing, &format!("{closing}?"))]
        {
            let line = text[..text.find(right).unwrap() + right.len()].lines().count();
            assert_refused(plain(&text.replace(right, wrong)), &[&format!("line {line}:"), "TOML"]);
        }
    }
}

#[test]
fn a_long_list_is_judged_as_a_short_one_is() {
    let pairs = String::from_iter((1..2000).map(|at| format!("[{}, {}],\n", 2 * at, 2 * at + 1)));
    let tables =
        String::from_iter((1..999).map(|at| format!("[[ladders]]\nfrom = {at}\nto = 9000\n")));
    let paste = plain(&format!("cells = 9000\nladders = [{pairs}(5000, 8999)]")).unwrap();
    assert_eq!(paste.boards[0].jumps().len(), 2000);
    let unclosed = format!("version = 1\nladders = [{pairs}snakes = []\n\n\n");
    assert_refused(plain(&unclosed), &["line 2001:"]);
    let twice = format!("version = 1\nsnakes = []\n{tables}[[snakes]]\nfrom = 7\nto = 1");
    assert_refused(plain(&twice), &["line 2997:", "duplicate"]);
}

#[test]
fn a_minified_paste_has_all_its_statements_on_one_line() {
    let text = format!("ladders={{4:34,9:21}};{}snakes={{38:19}}", "shown=true;".repeat(50_000));
    assert_all_read(&[&text], 100, 0, &JUMPS);
}
