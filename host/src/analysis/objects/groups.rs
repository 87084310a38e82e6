//! Numbered things that are joined into groups: a union-find.

#[derive(Clone)]
pub struct Groups {
    /// Following these from any member leads to the lowest number in its group.
    links: Vec<usize>,
    count: usize,
}

impl Groups {
    /// Each thing starts in a group of its own.
    pub fn new(count: usize) -> Self {
        let links = (0..count).collect();
        Self { links, count }
    }

    pub fn count(&self) -> usize {
        self.count
    }

    /// The lowest number in the member's group.
    pub fn of(&mut self, mut member: usize) -> usize {
        while self.links[member] != member {
            // Shorten the path for the next time.
            self.links[member] = self.links[self.links[member]];
            member = self.links[member];
        }
        member
    }

    /// Returns the joined group.
    pub fn join(&mut self, a: usize, b: usize) -> usize {
        let (a, b) = (self.of(a), self.of(b));
        self.links[a.max(b)] = a.min(b);
        self.count -= usize::from(a != b);
        a.min(b)
    }

    /// The members of each group, in order.
    pub fn members(&mut self) -> Vec<Vec<usize>> {
        let mut groups = vec![Vec::new(); self.links.len()];
        for member in 0..self.links.len() {
            groups[self.of(member)].push(member);
        }
        groups.retain(|group| !group.is_empty());
        groups
    }
}
