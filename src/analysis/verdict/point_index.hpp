#pragma once

#include "core/hash.hpp"

#include <algorithm>

namespace calclife {

/// Numbers points 0, 1, 2... in the order they are met.
class point_index {
public:
    static constexpr int none = -1;

    int size() const { return static_cast<int>(points_.size()); }
    point operator[](int number) const { return points_[number]; }

    int find(point at) const { return table_[entry_for(at)]; }
    int add(point at) {
        int& entry = table_[entry_for(at)];
        if (entry != none)
            return entry;
        entry = size();
        points_.push_back(at);
        if (2 * points_.size() > table_.size()) {
            table_.assign(4 * table_.size(), none);
            for (int number = 0; number < size(); ++number)
                table_[entry_for(points_[number])] = number;
        }
        return size() - 1;
    }

private:
    std::size_t entry_for(point at) const {
        std::size_t entry = point_hash()(at) & (table_.size() - 1);
        while (table_[entry] != none && points_[table_[entry]] != at)
            entry = (entry + 1) & (table_.size() - 1);
        return entry;
    }

    std::vector<point> points_;
    std::vector<int> table_ = std::vector<int>(256, none);
};

/// Sets of the numbers 0, 1, 2... that can be joined. Each is named by its lowest member.
class disjoint_sets {
public:
    explicit disjoint_sets(int size = 0) { grow(size); }

    void grow(int size) {
        while (std::ssize(parents_) < size)
            parents_.push_back(static_cast<int>(parents_.size()));
    }
    int find(int member) {
        while (parents_[member] != member)
            member = parents_[member] = parents_[parents_[member]];
        return member;
    }
    /// Returns whether they were apart.
    bool join(int a, int b) {
        a = find(a);
        b = find(b);
        parents_[std::max(a, b)] = std::min(a, b);
        return a != b;
    }
    /// For each member, the rank of its set among all sets.
    std::vector<int> ranks() {
        std::vector<int> rank(parents_.size());
        int sets = 0;
        for (int member = 0; member < std::ssize(rank); ++member)
            rank[member] = find(member) == member ? sets++ : rank[find(member)];
        return rank;
    }

private:
    std::vector<int> parents_;
};

} // namespace calclife
