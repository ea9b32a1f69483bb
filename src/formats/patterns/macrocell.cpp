// Macrocell: one line a node, children first, numbered from 1, the root last. Nodes are first listed as
// they are in the file, then copied from the root down, so the pattern is never expanded.

#include "core/text.hpp"
#include "formats/patterns/macrocell_tree.hpp"
#include "formats/patterns/pattern_format.hpp"
#include "formats/patterns/pattern_reading.hpp"
#include "formats/patterns/pattern_writing.hpp"
#include "formats/rules/rule_text.hpp"

#include <algorithm>

namespace calclife {

namespace {

using namespace reading;
using namespace writing;

class node_list {
public:
    /// False if the line is not a well-formed node.
    bool add(std::string_view line) {
        if (nodes_.size() > max_macrocell_nodes)
            throw error("pattern_too_many_nodes", max_macrocell_nodes);
        return text::is_digit(line[0]) ? add_numbers(line) : add_picture(line);
    }

    cell_tree finish() && {
        if (nodes_.size() == 1)
            return {};
        // Nothing marks the end of a file, but one that was cut short has nodes with no parent.
        if (std::any_of(nodes_.begin() + 1, nodes_.end() - 1, [](const node& one) { return !one.used; }))
            throw error("pattern_truncated");
        const int level = nodes_.back().level;
        const cell_tree::id root = copy(nodes_.size() - 1);
        return std::move(builder_).finish(root, std::max(level, cell_tree::leaf_level),
                                          macrocell_corner(level));
    }

private:
    static constexpr cell_tree::id not_copied = ~cell_tree::id{0};

    struct node {
        /// Four states at level 1, 64 bits in the first two for a picture, and otherwise four nodes.
        std::array<std::uint32_t, 4> parts{};
        std::uint8_t level = 0;
        bool picture = false;
        bool used = false;
        cell_tree::id copied = not_copied;
    };

    bool add_picture(std::string_view line) {
        node made{.level = cell_tree::leaf_level, .picture = true};
        unsigned x = 0;
        unsigned y = 0;
        for (const char c : line) {
            if (c != '$' && ((c != '.' && c != '*') || x > 7 || y > 7))
                return false;
            if (c == '*')
                made.parts[y / 4] |= 1U << (y % 4 * 8 + x);
            x = c == '$' ? 0 : x + 1;
            y += static_cast<unsigned>(c == '$');
        }
        nodes_.push_back(made);
        return true;
    }

    bool add_numbers(std::string_view line) {
        const std::int64_t level = text::take_number(line).value_or(0);
        if (level > cell_tree::max_level)
            throw error("plane_too_wide");
        node made{.level = static_cast<std::uint8_t>(level)};
        for (std::uint32_t& part : made.parts) {
            line = text::trim(line);
            const auto value = text::take_number(line);
            if (!value || *value >= (level == 1 ? max_states : std::ssize(nodes_)))
                return false;
            part = static_cast<std::uint32_t>(*value);
            if (level > 1 && part != 0 && nodes_[part].level != level - 1)
                return false;
            nodes_[level > 1 ? part : 0].used = true;
        }
        nodes_.push_back(made);
        return level > 0 && line.empty();
    }

    void paint(const node& from, cell_tree::leaf& cells, int corner) const {
        for (int i = 0; from.picture && i < 64; ++i)
            cells[i] = from.parts[i / 32] >> (i % 32) & 1U;
        for (int q = 0; !from.picture && q < 4; ++q) {
            const int at = corner + ((q / 2 * cell_tree::leaf_side + q % 2) << (from.level - 1));
            if (from.level == 1)
                cells[at] = from.parts[q];
            else if (from.parts[q] != 0)
                paint(nodes_[from.parts[q]], cells, at);
        }
    }

    cell_tree::id copy(std::size_t index) {
        node& from = nodes_[index];
        if (from.copied != not_copied)
            return from.copied;
        if (from.level <= cell_tree::leaf_level) {
            cell_tree::leaf cells{};
            paint(from, cells, 0);
            return from.copied = builder_.add(cells);
        }
        cell_tree::branch made{.level = from.level};
        for (int q = 0; q < 4; ++q)
            made.children[q] = copy(from.parts[q]);
        return from.copied = builder_.add(made);
    }

    std::vector<node> nodes_{node{.copied = 0}};
    tree_builder builder_;
};

pattern read_macrocell(std::string_view text) {
    pattern read{.positioned = true};
    node_list nodes;
    std::optional<point> corner;
    while (!text.empty()) {
        const std::string_view line = unquoted(text::take_line(text));
        if (line.starts_with("#FRAME"))
            throw error("pattern_timeline");
        if (line == "#CXRLE") // How a pattern with no position is written.
            read.positioned = false;
        else if (line.starts_with("#CXRLE"))
            corner = read_hash_line(read, line);
        else if (line.starts_with('#'))
            read_hash_line(read, line);
        else if (line == "```" || line == "[/code]")
            break;
        else if (!line.empty() && !nodes.add(line))
            throw error("pattern_bad_line", text::excerpt(line));
    }
    read.cells = std::move(nodes).finish();
    if (corner)
        read.cells = read.cells.moved(*corner - read.cells.origin());
    return read;
}

/// Golly reads leaves as pictures only under a rule string, not under a rule file with two states.
bool is_rule_string(const pattern& source) {
    try {
        parse_rule(source.rule_text.value_or(""));
        return true;
    } catch (const error&) {
        return false;
    }
}

/// Realigning a tree can multiply its nodes. It is done where Golly needs it, in a bounded grid and for a
/// lone leaf; elsewhere a comment gives the root's corner.
std::string write_macrocell(const pattern& source, bool lettered) {
    cell_tree cells = source.cells;
    const rect box = cells.bounds();
    const bool realign = source.bounds || cells.level() == cell_tree::leaf_level;
    const point shift = source.bounds && source.positioned
                            ? point{}
                            : point{-(box.width / 2), -(box.height / 2)} - box.corner();
    if (realign)
        cells = aligned_for_macrocell(cells.moved(shift)).moved(point{} - shift);
    std::string out = "[M2] (CalcLife)\n" + rule_line("#R ", source);
    if (source.generation)
        out += "#G " + to_string(*source.generation) + '\n';
    if (!source.positioned)
        out += "#CXRLE\n";
    else if (!cells.empty() && cells.origin() != macrocell_corner(cells.level()))
        out += extended_line("", cells.origin(), std::nullopt);
    return out + notes(source, "#N ", "#C ") + macrocell_lines(cells, !lettered && is_rule_string(source));
}

std::optional<pattern> read_at_macrocell_header(std::string_view line, std::string_view rest,
                                                std::string_view /*all*/) {
    return text::take(line, "[M2]") ? std::optional(read_macrocell(rest)) : std::nullopt;
}

} // namespace

const pattern_format macrocell_format{.label = std::string("Macrocell"),
                                      .read_at_header = read_at_macrocell_header,
                                      .write = write_macrocell,
                                      .holds_many_states = true};

} // namespace calclife
