#pragma once

#include "session/sync/sheet_writer.hpp"

namespace calclife {

/// A rule such as `B3/S23:T30,20` brings edges of its own, which win over the Edges cell. This makes that
/// cell show them meanwhile, and gives it back what it held when the suffix goes.
class edges_cell {
public:
    edges_cell(panel_port& panel, sheet_writer& writer) : panel_(panel), writer_(writer) {}

    /// Call this before the input cells are read, and `show` after.
    void give_back();
    void show(const universe_setup& setup, language_pack language);
    /// Drops what the cell held, because a command has chosen new inputs.
    void forget() { own_.reset(); }
    bool overruled() const { return overruled_; }

private:
    bool write(const cell_value& value);

    panel_port& panel_;
    sheet_writer& writer_;
    bool overruled_ = false;
    std::optional<cell_value> own_;
    cell_value shown_;
};

} // namespace calclife
