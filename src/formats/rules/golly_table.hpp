#pragma once

#include "engine/rule.hpp"

#include <unordered_map>

namespace calclife {

/// Refuses anything but a whole number from `low` to `high`.
int number_between(std::string_view field, int low, int high);

/// Reads the @TABLE section of a rule file, one line at a time, with no comments or blank lines.
class golly_table_reader {
public:
    void read(std::string_view line);
    match_table finish() const;

private:
    /// For the centre and each neighbour in the file's order, an index into `sets_`.
    using inputs = std::array<std::uint32_t, 9>;

    void set_neighbourhood(std::string_view name);
    void set_symmetries(std::string_view name);
    std::vector<state> states_in(std::string_view field) const;
    std::uint32_t set_of(const std::vector<state>& states);
    void read_transition(std::string_view line);
    void add_with_symmetries(inputs accepted, state outcome);
    void add(const inputs& accepted, state outcome);

    int states_ = 0;
    /// The places of a `block` that the centre and the neighbours of a line stand for.
    std::vector<int> places_;
    int rotations_ = 1;
    bool reflects_ = false;
    bool permutes_ = false;
    std::map<std::string, std::vector<state>, std::less<>> variables_;
    std::vector<state_set> sets_;
    std::unordered_map<state_set, std::uint32_t> set_numbers_;
    std::vector<inputs> lines_;
    std::vector<state> outcomes_;
};

} // namespace calclife
