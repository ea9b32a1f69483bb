#pragma once

#include "drawing/camera.hpp"
#include "drawing/dot_ages.hpp"
#include "drawing/pixel_buffer.hpp"

namespace calclife {

/// What the colour of a cell tells.
enum class view_kind {
    states,
    /// How long it has been alive.
    age,
    /// Its state or, if it is dead, whether it has ever lived.
    trails,
    /// Its state or, if it is dead, how lately it lived.
    fading,
};
constexpr int view_kinds = 4;

/// The colours that are not those of states.
namespace ink {
constexpr colour beyond_edges = 0x55637A;
constexpr colour outline = 0xD9534F;
constexpr colour floating = 0x00A67D;
/// A floating cell that would cover a live one.
constexpr colour clash = 0xC000C0;
} // namespace ink

/// `share` is that of `to`, from 0 to 1.
colour mix(colour from, colour to, double share);

/// All that is to be seen. Places are cells of the plane.
struct scene {
    cell_tree cells;
    big generation = 0;
    /// Where cells can be.
    rect space;
    /// The part that the sheet shows. It is outlined, unless it is all of `space`.
    rect window;
    /// A pattern that has not landed yet.
    cell_tree floating;
    /// A colour for each state.
    std::vector<colour> palette;
    view_kind view = view_kind::states;
};

/// Paints one frame after another, and keeps from them what the views need of the past.
class painter {
public:
    void paint(const scene& shown, const camera& eye, pixel_buffer& into);
    /// Call this before it paints another universe.
    void forget() { *this = {}; }

private:
    dot_ages ages_;
    /// The cells that have been alive since the ages were last forgotten lie in here. All else is plain
    /// background.
    rect ever_alive_;
};

} // namespace calclife
