use fewest::read::Table;
use proptest::prelude::*;

fn rows(table: Table<'_>) -> Vec<(usize, Vec<String>)> {
    let rows = table.rows().map(Result::unwrap);
    rows.map(|row| (row.line, row.fields.into_iter().map(String::from).collect())).collect()
}

#[test]
fn the_delimiter_is_the_one_that_fits() {
    let cases: [(&str, &[&str]); 7] = [
        ("Room 1,Room 2", &["Room 1", "Room 2"]),
        ("Room 1\tRoom 2", &["Room 1", "Room 2"]),
        ("a  b 2,5", &["a", "b", "2,5"]),
        ("a b 3 # the \"long one", &["a", "b", "3"]),
        ("Ely, UK;York, UK;3;;", &["Ely, UK", "York, UK", "3"]),
        ("\"a, b\", \"c\", 1", &["a, b", "c", "1"]),
        ("# x, \"y\n|---|\n| a | 1 | 2 |", &["a", "1", "2"]),
    ];
    for (text, fields) in cases {
        assert_eq!(rows(Table::new(text))[0].1, fields, "{text:?}");
    }
}

#[test]
fn a_row_has_the_line_on_which_it_begins() {
    let lines = rows(Table::new("a,1\r\n\r\n\"b\r\nc\",2\r,,\n d,3")).into_iter().map(|row| row.0);
    assert_eq!(Vec::from_iter(lines), [1, 3, 6]);
}

proptest! {
    #![proptest_config(crate::seeded::cases(300))]

    #[test]
    fn what_the_csv_crate_writes_is_read_back(
        written in proptest::collection::vec(proptest::collection::vec("[a,\"]([é ,;\"\n]{0,400}b)?", 3), 1..4),
    ) {
        let mut writer = csv::Writer::from_writer(Vec::new());
        written.iter().for_each(|row| writer.write_record(row).unwrap());
        let text = String::from_utf8(writer.into_inner().unwrap()).unwrap();
        let read = Vec::from_iter(rows(Table::split_by(&text, b',')).into_iter().map(|row| row.1));
        prop_assert_eq!(read, written);
    }
}
