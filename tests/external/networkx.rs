//! The exports through the real networkx and pandas.

use crate::command::fewest;

/// Prints the nodes, the edges and the least cost of each file.
const LOAD: &str = r#"
import sys, networkx as nx, pandas as pd
folder, start, goal = sys.argv[1:]
table = pd.read_csv(f"{folder}/g.csv", dtype={"source": str, "target": str}, keep_default_na=False)
dot = nx.nx_agraph.read_dot(f"{folder}/g.dot")
for _, _, edge in dot.edges(data=True):
    edge["weight"] = float(edge["cost"])
csv = nx.from_pandas_edgelist(table, edge_attr=True, create_using=nx.MultiDiGraph)
graphml = nx.read_graphml(f"{folder}/g.graphml")
for graph in nx.relabel_nodes(graphml, dict(graphml.nodes(data="label"))), csv, dot:
    print(len(graph), graph.size(), f"{nx.dijkstra_path_length(graph, start, goal):g}")
"#;

/// The Python that apt installs its packages for.
fn python(script: &str) -> assert_cmd::Command {
    let mut python = assert_cmd::Command::new("/usr/bin/python3");
    python.args(["-c", script]);
    python
}

fn assert_loads(export: &str, input: &str, ends: [&str; 2], expected: &str) {
    let folder = tempfile::tempdir().unwrap();
    for format in ["graphml", "csv", "dot"] {
        let text = fewest(&format!("{export} --view states --format {format}"), input).out;
        std::fs::write(folder.path().join(format!("g.{format}")), text).unwrap();
    }
    let loaded = python(LOAD).arg(folder.path()).args(ends).assert();
    loaded.success().stdout(format!("{expected}\n").repeat(3));
}

#[test]
#[ignore = "needs Python with networkx, pandas and pygraphviz"]
fn networkx_finds_the_same_least_cost_in_every_format() {
    assert_loads("snakes export classic --cost pips", "", ["0", "100"], "82 476 27");
    let romania = "network export examples/boards/romania.csv --undirected --from Arad";
    assert_loads(romania, "", ["Arad", "Bucharest"], "20 46 418");
    assert_loads("tiles export -", "4 1 3\n0 2 5", ["4 1 3 0 2 5", "1 2 3 4 5 0"], "360 840 4");
}

#[test]
#[ignore = "needs Python with networkx, pandas and pygraphviz"]
fn names_reach_python_as_they_were() {
    let network = "from,to,weight\nNA,007,0.5\n007,\"<b>Жук & \"\"co\"\", 1\",2";
    assert_loads("network export - --from NA", network, ["NA", "<b>Жук & \"co\", 1"], "3 2 2.5");
}

#[test]
#[ignore = "needs Python with networkx and pandas"]
fn the_python_in_the_manual_prints_what_it_says() {
    let pages = [
        (include_str!("../../docs/export.md"), "--cost pips", "classic.graphml", "27.0\n"),
        (include_str!("../../docs/odds.md"), "--view chain", "chain.csv", "39.2251\n"),
    ];
    let folder = tempfile::tempdir().unwrap();
    for (page, options, file, printed) in pages {
        let script = page.split("```python").nth(1).and_then(|rest| rest.split("```").next());
        fewest(
            &format!("snakes export classic {options} -o {}", folder.path().join(file).display()),
            "",
        );
        python(script.unwrap()).current_dir(&folder).assert().success().stdout(printed);
    }
}

#[test]
#[ignore = "needs Python with networkx and pygraphviz"]
fn networkx_finds_the_mean_from_the_chain_in_dot_and_graphml() {
    const MEAN: &str = r#"
import sys, networkx as nx, numpy as np
chain = (nx.read_graphml if sys.argv[1].endswith("ml") else nx.nx_agraph.read_dot)(sys.argv[1])
for _, _, edge in chain.edges(data=True):
    edge["weight"] = float(edge["probability"])
Q = nx.to_numpy_array(chain, sorted(chain, key=int)[:-1])
print(f"{np.linalg.inv(np.eye(len(Q)) - Q)[0].sum():.4f}")
"#;
    let folder = tempfile::tempdir().unwrap();
    for (file, options) in [("c.graphml", ""), ("c.dot", ""), ("plain.dot", "--plain")] {
        let file = folder.path().join(file);
        fewest(&format!("snakes export classic --view chain {options} -o {}", file.display()), "");
        python(MEAN).arg(file).assert().success().stdout("39.2251\n");
    }
}
