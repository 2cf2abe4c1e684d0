package solver

// network finds bottlenecks between places by pushing flow along pipes.
type network struct {
	first  []int32 // each place's first pipe, or -1
	pipes  []pipe  // pipe i^1 is pipe i backwards
	source []bool
	came   []int32 // 1 + the pipe by which a search reached each place
	queue  []int32
	pushed []push // by the last call of bottleneck
}

type pipe struct {
	to, next int32
	room     float64
}

type push struct {
	pipe   int32
	amount float64
}

func newNetwork(places int) *network {
	return &network{first: make([]int32, places), source: make([]bool, places), came: make([]int32, places)}
}

func (n *network) reset() {
	for p := range n.first {
		n.first[p], n.source[p] = -1, false
	}
	n.pipes = n.pipes[:0]
}

func (n *network) join(a, b int32, room float64) {
	n.pipes = append(n.pipes, pipe{b, n.first[a], room}, pipe{a, n.first[b], room})
	n.first[a], n.first[b] = int32(len(n.pipes)-2), int32(len(n.pipes)-1)
}

// depthFirst lists all places so that most come just after a neighbour.
func (n *network) depthFirst() []int32 {
	order, listed := make([]int32, 0, len(n.first)), make([]bool, len(n.first))
	var stack []int32
	for root := range n.first {
		for stack = append(stack, int32(root)); len(stack) > 0; {
			p := stack[len(stack)-1]
			stack = stack[:len(stack)-1]
			if listed[p] {
				continue
			}
			listed[p], order = true, append(order, p)
			for i := n.first[p]; i >= 0; i = n.pipes[i].next {
				stack = append(stack, n.pipes[i].to)
			}
		}
	}
	return order
}

// bottleneck tries to push an amount from a place to the sources. If it cannot,
// it returns the places on the near side of the full pipes.
func (n *network) bottleneck(from int32, amount float64) []int32 {
	n.pushed = n.pushed[:0]
	for amount > 10*slop {
		end := n.nearestSource(from)
		if end < 0 {
			return n.queue
		}
		most := amount
		for p := end; p != from; p = n.pipes[(n.came[p]-1)^1].to {
			most = min(most, n.pipes[n.came[p]-1].room)
		}
		for p := end; p != from; p = n.pipes[(n.came[p]-1)^1].to {
			n.pushed = append(n.pushed, push{n.came[p] - 1, most})
			n.send(n.came[p]-1, most)
		}
		amount -= most
	}
	return nil
}

func (n *network) send(pipe int32, amount float64) {
	n.pipes[pipe].room -= amount
	n.pipes[pipe^1].room += amount
}

// undo takes back the flow of the last call of bottleneck.
func (n *network) undo() {
	for _, p := range n.pushed {
		n.send(p.pipe, -p.amount)
	}
}

func (n *network) nearestSource(from int32) int32 {
	for _, p := range n.queue {
		n.came[p] = 0
	}
	n.queue = append(n.queue[:0], from)
	n.came[from] = -1
	for i := 0; i < len(n.queue); i++ {
		for j := n.first[n.queue[i]]; j >= 0; j = n.pipes[j].next {
			if p := n.pipes[j]; n.came[p.to] == 0 && p.room > 1e-9 {
				n.came[p.to] = j + 1
				n.queue = append(n.queue, p.to)
				if n.source[p.to] {
					return p.to
				}
			}
		}
	}
	return -1
}
