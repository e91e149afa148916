//! The grammar of bracketed boards, wherever they stand in code, JSON, a table or prose.
//!
//! A *list* is a bracket group that is mostly rows. It is read strictly: all of it must be rows.
//! Anything else is searched: its groups for lists, and its own items for *loose* runs of rows.

mod expression;
mod item;
mod list;
mod loose;
mod row;
mod sizes;

use item::Item;

use super::{
    blank_lines,
    draft::{Finding, Source, Strength},
    problem::{Cause, Problem},
    span::Span,
    tree::{self, Bracket, Group, Kind, Node},
};

/// The findings, in order.
pub fn find(source: Source) -> Result<Vec<Finding>, Problem> {
    if !source
        .text
        .contains(['[', '{', '(', '"', '\'', '“', '”', '‘', '’'])
    {
        return Ok(Vec::new());
    }
    let nodes = tree::parse(source.text)?;
    let sequence = Sequence::new(source, &nodes);
    Ok(sequence.with_loose_rows(sequence.search_other_items()))
}

fn search_group(source: Source, span: Span, group: &Group) -> Vec<Finding> {
    let sequence = Sequence::new(source, &group.nodes);
    let items = &sequence.items;
    let is_object =
        group.bracket == Bracket::Curly && items.get(1).is_some_and(|item| item.is(":"));
    let mut findings = if is_object {
        sequence.under_board_key(span)
    } else {
        Vec::new()
    };
    if findings.is_empty() {
        let nested = sequence.search_other_items();
        if list::is_list(group, items, nested.iter().any(Finding::is_board)) {
            return vec![list::read(source, span, group, items)];
        }
        findings = sequence.with_loose_rows(nested);
    }
    // Code is often pasted without its last bracket. Data without it may have lost a board.
    let is_data =
        is_object || group.bracket == Bracket::Square && findings.iter().any(Finding::is_board);
    let is_reported = |finding: &Finding| {
        matches!(
            finding.result,
            Err(Problem {
                cause: Cause::Unclosed,
                ..
            })
        )
    };
    if is_data && !group.is_closed && !findings.iter().any(is_reported) {
        findings.insert(0, Finding::problem(Cause::Unclosed.at(span.first_byte())));
    }
    findings
}

/// The inside of a group, or the whole text.
struct Sequence<'a> {
    source: Source<'a>,
    nodes: &'a [Node],
    items: Vec<Item<'a>>,
}

impl<'a> Sequence<'a> {
    fn new(source: Source<'a>, nodes: &'a [Node]) -> Self {
        let items = Item::split(nodes, source.text);
        Self {
            source,
            nodes,
            items,
        }
    }

    /// An object with the key `board` says where its board is. Its other fields are no boards.
    fn under_board_key(&self, object: Span) -> Vec<Finding> {
        let mut findings = Vec::new();
        for [key, colon, value] in self.items.array_windows() {
            if key.name().eq_ignore_ascii_case("board") && colon.is(":") {
                findings.extend(insist(self.search_item(value), value.span()));
            }
        }
        sizes::check_named(&self.items, &mut findings, true);
        for finding in &mut findings {
            finding.span = object;
        }
        findings
    }

    /// Searches the items that are not rows.
    fn search_other_items(&self) -> Vec<Finding> {
        let others = (0..self.items.len()).filter(|&index| self.items[index].row.is_none());
        others
            .flat_map(|index| self.search_after_size(index))
            .collect()
    }

    /// Adds the boards whose outer brackets are missing to those found in other items.
    fn with_loose_rows(&self, mut findings: Vec<Finding>) -> Vec<Finding> {
        for run in loose::runs(&self.items) {
            if run.len() == 1 {
                // One row is no board, but it may be a board of one row.
                if self.items[run.start].row.is_some() {
                    findings.extend(self.search_after_size(run.start));
                }
                continue;
            }
            let read = |rows: &[Item]| loose::read(self.source, rows);
            let mut found =
                blank_lines::resolve(&self.items[run.clone()], None, self.source.text, read);
            if let [finding] = &mut found[..] {
                sizes::check_leading(&self.items[..run.start], finding);
            }
            if let Some((problem, finding)) =
                loose::torn_edge(&self.items, run).zip(found.last_mut())
            {
                finding.result = Err(problem);
            }
            findings.append(&mut found);
        }
        findings.sort_by_key(|finding| finding.span.start());
        sizes::check_named(&self.items, &mut findings, false);
        findings
    }

    fn search_after_size(&self, index: usize) -> Vec<Finding> {
        let item = &self.items[index];
        let mut findings = self.search_item(item);
        if let [finding] = &mut findings[..]
            && finding.span.end() == item.span().end()
        {
            sizes::check_leading(&self.items[..index], finding);
        }
        findings
    }

    fn search_item(&self, item: &Item) -> Vec<Finding> {
        (item.index..item.index + item.nodes.len())
            .flat_map(|index| self.search_node(index))
            .collect()
    }

    fn search_node(&self, index: usize) -> Vec<Finding> {
        let (node, text) = (&self.nodes[index], self.source.text);
        let mut findings = match &node.kind {
            Kind::Group(group) if !item::is_subscript(self.nodes, index, text) => {
                search_group(self.source, node.span, group)
            }
            Kind::Text => Vec::from_iter(list::read_string(self.source, node.span)),
            _ => return Vec::new(),
        };
        if let Some(applied) = expression::around(self.nodes, index, text) {
            // An operator after a call works on the call's result, and not on its argument.
            let reaches_inside = expression::transforms(applied.of(text));
            for finding in findings
                .iter_mut()
                .filter(|finding| reaches_inside || finding.span == node.span)
            {
                finding.result = Err(Cause::Expression.at(applied));
            }
        }
        match self.literal_passed_to_solution(index) {
            Some(literal) => insist(findings, literal),
            None => findings,
        }
    }

    /// The last argument, if the node at `index` calls `solution` and that argument is written out.
    fn literal_passed_to_solution(&self, index: usize) -> Option<Span> {
        let text = self.source.text;
        let name = self.nodes[index.checked_sub(1)?].span.of(text);
        let arguments = &self.nodes[index]
            .group()
            .filter(|_| name.ends_with("solution"))?
            .nodes;
        let start = arguments.iter().rposition(|node| node.gap.commas > 0);
        let (first, last) = (arguments.get(start.unwrap_or(0))?, arguments.last()?);
        let is_list = first.span == last.span && first.span.of(text).starts_with(['[', '{']);
        (is_list || matches!(first.kind, Kind::Text)).then(|| first.span.to(last.span))
    }
}

/// For a place that must hold a board: what is there is one, and if nothing is, that is an error.
fn insist(mut findings: Vec<Finding>, place: Span) -> Vec<Finding> {
    if findings.is_empty() {
        findings.push(Finding::problem(Cause::NoBoard.at(place)));
    }
    for finding in &mut findings {
        finding.strength = Strength::Certain;
    }
    findings
}
