#pragma once

#include "drawing/dots.hpp"

namespace calclife {

/// How long each dot has been alive, or dead. It knows only the frames that it is given, so what happens
/// between two of them, or outside their area, is not counted.
class dot_ages {
public:
    using age = std::uint8_t;
    /// Ages stop here.
    static constexpr age oldest = 254;
    /// The age of a dead dot that has not been seen alive.
    static constexpr age never = 255;

    /// Going back in time forgets all. So does a change of shift.
    void take(dot_grid frame, big generation);

    big generation() const { return generation_; }
    const dot_grid& frame() const { return frame_; }
    /// They are laid out as the frame's states are.
    const grid& ages() const { return ages_; }

private:
    dot_grid frame_;
    grid ages_;
    big generation_ = 0;
};

} // namespace calclife
