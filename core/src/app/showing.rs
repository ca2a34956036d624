//! What the shell was last told to show, and the least that tells it something new.

use crate::api::{Effect, Form, Node};
use crate::screens::View;

#[derive(Default)]
pub struct Showing(Option<View>);

impl Showing {
    pub fn form(&self) -> Option<&Form> {
        if let Some(View::Form(form)) = &self.0 { Some(form) } else { None }
    }

    pub fn change_to(&mut self, view: View) -> Option<Effect> {
        let before = self.0.take();
        match (&before, &*self.0.insert(view)) {
            (Some(View::Table(old)), View::Table(new)) if ids(old).eq(ids(new)) => {
                let changed = new.iter().zip(old).filter(|(new, old)| new != old);
                let nodes: Vec<Node> = changed.map(|(new, _)| new.clone()).collect();
                (!nodes.is_empty()).then_some(Effect::ChangeNodes { nodes })
            }
            (_, View::Table(nodes)) => Some(Effect::ShowTable { nodes: nodes.clone() }),
            (Some(View::Form(old)), View::Form(new)) if old == new => None,
            (_, View::Form(form)) => Some(Effect::ShowForm { form: form.clone() }),
        }
    }
}

fn ids(nodes: &[Node]) -> impl Iterator<Item = &str> {
    nodes.iter().map(|node| node.id.as_str())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::api::{Bounds, Role};

    fn nodes(labels: &[(&str, &str)]) -> Vec<Node> {
        let bounds = Bounds { x: 0.0, y: 0.0, width: 1.0, height: 1.0 };
        let node = |&(id, label): &(&str, &str)| Node {
            id: id.into(),
            role: Role::Text,
            label: label.into(),
            bounds,
            selected: None,
        };
        labels.iter().map(node).collect()
    }

    #[test]
    fn a_table_is_sent_whole_only_when_nodes_come_go_or_move_in_the_order() {
        let mut showing = Showing::default();
        let mut show = |labels| showing.change_to(View::Table(nodes(labels)));
        let whole = |labels| Some(Effect::ShowTable { nodes: nodes(labels) });
        let first = &[("sum", "7"), ("lay", "Lay")][..];
        assert_eq!(show(first), whole(first));
        assert_eq!(show(first), None);
        let changed = Effect::ChangeNodes { nodes: nodes(&[("sum", "8")]) };
        assert_eq!(show(&[("sum", "8"), ("lay", "Lay")]), Some(changed));
        for labels in [&[("lay", "Lay"), ("sum", "8")][..], &[("lay", "Lay")], first] {
            assert_eq!(show(labels), whole(labels));
        }
    }
}
