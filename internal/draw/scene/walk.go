package scene

import "math"

// Place says where a node is: its top left corner is at X, Y in the coordinates
// that Matrix maps to the picture. Nodes under the same transform share the pointer.
type Place struct {
	Matrix *Matrix
	X, Y   float64
}

// Surface is what Walk draws on.
type Surface interface {
	// Draw draws the Figure of a node.
	Draw(n *Node, at Place)
	// Clip confines drawing to the box of a node, until the matching Unclip.
	Clip(n *Node, at Place)
	Unclip()
}

// maxZoom is the most that a figure can be enlarged and still be drawn. A scene that
// is scaled up at every tick gets there, and would go on to overflow a browser's numbers.
const maxZoom = 1e25

// Walk draws a tree from back to front. The surface is to cut off whatever lies
// outside the root's box, rounded up to whole pixels. Walk keeps its own stack,
// as trees may be very deep.
func Walk(root *Node, s Surface) {
	type visit struct {
		node *Node // nil ends a clip
		at   Place
	}
	origin := Place{Matrix: &Identity}
	clips := []visit{{&Node{W: math.Ceil(root.W), H: math.Ceil(root.H)}, origin}}
	for stack := []visit{{root, origin}}; len(stack) > 0; {
		n, at := stack[len(stack)-1].node, stack[len(stack)-1].at
		stack = stack[:len(stack)-1]
		if n == nil {
			clips = clips[:len(clips)-1]
			s.Unclip()
		}
		for n != nil && n.Figures > 0 {
			if n.Figure != nil {
				if n.Figure.Pen > 0 {
					n, at = outlined(n, at)
				}
				s.Draw(n, at)
				break
			}
			// A thousand placements on one scene need only one clip.
			if last := clips[len(clips)-1]; n.Boxed && n.Spills && !covers(n, at, last.node, last.at) {
				clips = append(clips, visit{n, at})
				stack = append(stack, visit{})
				s.Clip(n, at)
			}
			if n.Matrix != nil {
				m := at.Matrix.At(at.X, at.Y).Times(*n.Matrix)
				if math.Abs(m.A)+math.Abs(m.B)+math.Abs(m.C)+math.Abs(m.D) > maxZoom {
					break
				}
				at = Place{Matrix: &m}
			}
			if n.Over.Node != nil {
				stack = append(stack, visit{n.Over.Node, at.of(n.Over)})
			}
			n, at = n.Under.Node, at.of(n.Under)
		}
	}
}

func (p Place) of(c Child) Place { return Place{p.Matrix, p.X + c.X, p.Y + c.Y} }

func covers(outer *Node, a Place, inner *Node, b Place) bool {
	return a.Matrix == b.Matrix && a.X <= b.X && a.Y <= b.Y && a.X+outer.W >= b.X+inner.W && a.Y+outer.H >= b.Y+inner.H
}
