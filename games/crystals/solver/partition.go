package solver

// partition sorts places into parts. Each place points at an earlier one of its
// part, and the first, the part's leader, points at itself.
type partition []int32

// apart returns the partition in which each of n places is alone.
func apart(n int) partition {
	p := make(partition, n)
	for i := range p {
		p[i] = int32(i)
	}
	return p
}

func (p partition) leader(place int32) int32 {
	for p[place] != place {
		p[place] = p[p[place]]
		place = p[place]
	}
	return place
}

// merge joins the parts of a and b, and reports whether they were two.
func (p partition) merge(a, b int32) bool {
	a, b = p.leader(a), p.leader(b)
	p[max(a, b)] = min(a, b)
	return a != b
}

// ends returns the leaders of the parts that e joins, in order.
func (p partition) ends(e edge) [2]int32 {
	a, b := p.leader(e.a), p.leader(e.b)
	return [2]int32{min(a, b), max(a, b)}
}
