#include "session/storage/storage_format.hpp"

#include "core/error.hpp"

#include <algorithm>

namespace calclife {

namespace {

constexpr std::string_view signature = "CalcLife";
constexpr std::string_view hex_digits = "0123456789abcdef";
constexpr big farthest = big{1} << 62;
/// Stands for a border that has not been touched. One touched at generation -1 is written as -01.
constexpr std::string_view never = "-1";

std::string line_of(std::initializer_list<big> numbers) {
    std::string line;
    for (const big number : numbers)
        line += (line.empty() ? "" : " ") + to_string(number);
    return line;
}

std::string line_of(const ledger& counters) {
    const std::optional<big>& touched = counters.touched_border;
    return line_of({counters.generation, counters.placed, counters.births, counters.deaths,
                    counters.last_births, counters.last_deaths}) +
           ' ' +
           (!touched         ? std::string(never)
            : *touched == -1 ? "-01"
                             : to_string(*touched));
}

void append(std::string& text, const char* label, const snapshot& shown) {
    const cell_tree& tree = shown.cells;
    const auto& [leaves, branches] = tree.content();
    text += std::string(label) + '\n' + line_of(shown.counters) + '\n' +
            line_of({shown.corner.x, shown.corner.y, tree.origin().x, tree.origin().y, tree.level(),
                     tree.root(), leaves.size() - 1, branches.size() - 1}) +
            '\n';
    for (std::size_t i = 1; i < leaves.size(); ++i) {
        for (const state value : leaves[i]) {
            text += hex_digits[value / 16];
            text += hex_digits[value % 16];
        }
        text += '\n';
    }
    for (std::size_t i = 1; i < branches.size(); ++i) {
        const auto& [children, level] = branches[i];
        text += line_of({level, children[0], children[1], children[2], children[3]}) + '\n';
    }
}

void require(bool condition) {
    if (!condition)
        throw error("store_damaged");
}

class word_reader {
public:
    explicit word_reader(std::string_view text) : rest_(text) {}

    bool done() const { return rest_.empty(); }

    std::string_view take(std::size_t size) {
        require(size <= rest_.size());
        const std::string_view taken = rest_.substr(0, size);
        rest_.remove_prefix(std::min(size + 1, rest_.size()));
        return taken;
    }

    std::string_view word() { return take(std::min(rest_.find_first_of(" \n"), rest_.size())); }

    big number(big low = -largest_big, big high = largest_big) {
        const auto value = parse_big(word());
        require(value && *value >= low && *value <= high);
        return *value;
    }

    point position() {
        return {static_cast<std::int64_t>(number(-farthest, farthest - 1)),
                static_cast<std::int64_t>(number(-farthest, farthest - 1))};
    }

    std::string sized_text() { return std::string(take(static_cast<std::size_t>(number(0, rest_.size())))); }

    ledger counters() {
        ledger read{number(), number(), number(0), number(0), number(0), number(0)};
        if (const std::string_view touched = word(); touched != never)
            read.touched_border = word_reader(touched).number();
        require(saturating_add(read.placed, read.births - read.deaths) < largest_big);
        return read;
    }

private:
    std::string_view rest_;
};

cell_tree::leaf read_leaf(word_reader& in) {
    cell_tree::leaf square{};
    const std::string_view digits = in.take(2 * square.size());
    require(digits.find_first_not_of(hex_digits) == std::string_view::npos);
    for (std::size_t i = 0; i < square.size(); ++i)
        square[i] = hex_digits.find(digits[2 * i]) * 16 + hex_digits.find(digits[2 * i + 1]);
    require(square != cell_tree::leaf{});
    return square;
}

cell_tree::id read_child(word_reader& in, const cell_tree::nodes& content, int level) {
    if (level == cell_tree::leaf_level)
        return in.number(0, content.leaves.size() - 1);
    const cell_tree::id child = in.number(0, content.branches.size() - 1);
    require(child == 0 || content.branches[child].level == level);
    return child;
}

snapshot read_snapshot(word_reader& in) {
    snapshot shown{.counters = in.counters(), .corner = in.position()};
    const point origin = in.position();
    const int level = in.number(cell_tree::leaf_level, cell_tree::max_level);
    const std::string_view root = in.word();
    const big leaves = in.number(0);
    const big branches = in.number(0);
    cell_tree::nodes content;
    for (big i = 0; i < leaves; ++i)
        content.leaves.push_back(read_leaf(in));
    for (big i = 0; i < branches; ++i) {
        cell_tree::branch node{.level = static_cast<int>(in.number(cell_tree::leaf_level + 1, level))};
        for (cell_tree::id& child : node.children)
            child = read_child(in, content, node.level - 1);
        require(node.children != cell_tree::branch{}.children);
        content.branches.push_back(node);
    }
    word_reader root_in(root);
    const cell_tree::id root_id = read_child(root_in, content, level);
    shown.cells = cell_tree(std::move(content), root_id, level, origin);
    require(shown.cells.population() == shown.counters.balance());
    return shown;
}

} // namespace

std::string serialise(const saved_state& saved) {
    std::string text = std::string(signature) + ' ' + std::to_string(format_version) + '\n';
    append(text, "now", saved.now);
    if (saved.seed)
        append(text, "seed", *saved.seed);
    for (const auto& [name, content] : *saved.rules) {
        text += "rule\n";
        for (const std::string& part : {name, content})
            text += std::to_string(part.size()) + '\n' + part + '\n';
    }
    return text;
}

saved_state parse_saved_state(std::string key, std::string_view text) {
    word_reader in(text);
    require(in.word() == signature);
    if (in.number(1) > format_version)
        throw error(fault::newer_format, "newer_format");
    require(in.word() == "now");
    saved_state saved{std::move(key), read_snapshot(in)};
    rule_files rules;
    while (!in.done()) {
        const std::string_view section = in.word();
        if (section == "seed") {
            saved.seed = read_snapshot(in);
        } else {
            require(section == "rule");
            const std::string name = in.sized_text();
            rules[name] = in.sized_text();
        }
    }
    saved.rules = std::make_shared<rule_files>(std::move(rules));
    return saved;
}

std::string serialise(const store_reference& line) {
    return std::string(signature) + ' ' + std::to_string(line.version) + ' ' + line.identity + ' ' +
           line.key + ' ' + line_of(line.counters) + ' ' + to_string(line.outside);
}

std::optional<store_reference> parse_store_reference(const std::string& text) {
    try {
        word_reader in(text);
        require(in.word() == signature);
        const int version = in.number(1, 1'000'000);
        if (version > format_version)
            return store_reference{version};
        const auto key = [&] {
            const std::string_view word = in.word();
            require(!word.empty() && word.find_first_not_of(hex_digits) == std::string_view::npos);
            return std::string(word);
        };
        return store_reference{version, key(), key(), in.counters(), in.number(0)};
    } catch (const error&) {
        return std::nullopt;
    }
}

} // namespace calclife
