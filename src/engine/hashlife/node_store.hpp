#pragma once

#include "core/hash.hpp"
#include "engine/grid.hpp"
#include "engine/hashlife/page_toucher.hpp"

#include <algorithm>
#include <cstring>
#include <functional>
#include <memory>

namespace calclife {

/// The memory of HashLife: nodes and leaves, each stored once, and counts too large for a node.
///
/// All three take slots of 32 bytes in one array, and are named by their place in it. Slot 0 is all
/// zeros: the empty leaf, and the empty node of any level with its empty result. Adding may move the
/// array, so hold ids and not references.
class node_store {
public:
    using id = std::uint32_t;
    /// NW, NE, SW, SE.
    using quad = std::array<id, 4>;
    using leaf = std::array<std::uint8_t, 32>;
    static constexpr id unknown = ~id{0};

    /// A square, a question about it, and the answer once it is known.
    struct node {
        quad children;
        std::uint32_t question;
        id result;
        std::uint32_t births;
        std::uint32_t last;
    };

    struct large_counts {
        big births = 0;
        big last_births = 0;
        big last_deaths = 0;
    };

    /// Thrown by whatever adds, when the cap is reached. The store stays valid.
    struct full {};

    /// A `second_thread` gets fresh memory ready a little before it is needed.
    node_store(std::size_t memory_cap, bool second_thread);

    /// Called every few milliseconds while the table grows. If it throws, the growth is taken up again later.
    std::function<void()> pause;

    node& operator[](id number) { return slots_[number].branch; }
    const node& operator[](id number) const { return slots_[number].branch; }
    const leaf& cells(id number) const { return slots_[number].cells; }
    large_counts counts(id number) const;

    static std::uint64_t hash_of(const quad& children, std::uint32_t question) {
        const std::uint64_t north = children[0] | std::uint64_t{children[1]} << 32U;
        const std::uint64_t south = children[2] | std::uint64_t{children[3]} << 32U;
        return mix(mix(north ^ 0x94d049bb133111ebULL, south ^ 0xbf58476d1ce4e5b9ULL) + question,
                   golden_gamma);
    }
    void prefetch(std::uint64_t hash) const { __builtin_prefetch(&table_[hash & mask_]); }

    /// To follow `prefetch`: fetches the node that the search will most likely end on.
    void prefetch_node(std::uint64_t hash) const {
        const id tag = tag_of(hash, kind::node, mask_);
        const id first = table_[hash & mask_] ^ tag;
        const id second = table_[(hash + 1) & mask_] ^ tag;
        const id number = std::min(first, second);
        __builtin_prefetch(&slots_[number * static_cast<id>(number <= mask_)]);
    }

    /// Finds the node, or adds it with an `unknown` result.
    id find(const quad& children, std::uint32_t question) {
        return find(children, question, hash_of(children, question));
    }
    id find(const quad& children, std::uint32_t question, std::uint64_t hash) {
        if ((children[0] | children[1] | children[2] | children[3]) == 0)
            return 0;
        const id tag = tag_of(hash, kind::node, mask_);
        std::size_t at = hash & mask_;
        for (; table_[at] != 0; at = (at + 1) & mask_) {
            const id number = table_[at] ^ tag;
            if (number <= mask_ && std::memcmp(&slots_[number], &children, sizeof children) == 0 &&
                slots_[number].branch.question == question)
                return number;
        }
        const id number = add(kind::node, hash, at);
        slots_[number].branch = {children, question, unknown, 0, 0};
        return number;
    }
    id find(const leaf& cells);
    id add(const large_counts& counts);

    /// Keeps only the tree under `root`, with no results, and returns the root's new id.
    id collect(id root);

private:
    enum class kind : std::uint8_t { node, leaf, counts };

    union slot {
        node branch;
        leaf cells;
        std::array<big, 2> numbers;
    };

    struct releaser {
        std::size_t bytes;
        void operator()(void* memory) const;
    };
    template <typename Item>
    using buffer = std::unique_ptr<Item[], releaser>;
    template <typename Item>
    static buffer<Item> allocate(std::size_t count, std::size_t usable);
    template <typename Item>
    static void commit(const buffer<Item>& items, std::size_t usable);

    static std::uint64_t mix(std::uint64_t a, std::uint64_t b) {
        const auto product = static_cast<unsigned __int128>(a) * b;
        return static_cast<std::uint64_t>(product) ^ static_cast<std::uint64_t>(product >> 64U);
    }
    static std::uint64_t hash_of(const leaf& cells);

    /// An entry of a table is an id under its mask, and above that this tag: the kind, then bits of the hash.
    static id tag_of(std::uint64_t hash, kind what, std::size_t mask) {
        return (hash >> 33U & ~mask) | (what == kind::leaf ? 1U << 31U : 0U);
    }

    /// `at` is the free entry where the search for `hash` ended.
    id add(kind what, std::uint64_t hash, std::size_t at) {
        if (size_ == room_) [[unlikely]] {
            grow();
            at = free_entry(table_.get(), mask_, hash);
        }
        table_[at] = size_ | tag_of(hash, what, mask_);
        kinds_[size_] = what;
        return size_++;
    }
    static std::size_t free_entry(const id* table, std::size_t mask, std::uint64_t hash);
    void grow();
    std::size_t next_entries() const;
    void grow_table();
    void touch_ahead();
    void reserve_slots(std::size_t count);
    /// Enters the slots from `first` up to `end`.
    void index(id* table, std::size_t mask, std::size_t first, std::size_t end) const;

    buffer<slot> slots_;
    buffer<kind> kinds_;
    buffer<id> table_;
    std::size_t mask_ = 0;
    /// The larger table in the making: the entries cleared so far, and the slots entered.
    struct {
        buffer<id> table;
        std::size_t cleared = 0;
        std::size_t indexed = 1;
    } growing_;
    std::size_t size_ = 1;
    /// The size at which to call `grow`.
    std::size_t room_ = 1;
    /// Slots that the table can take, slots allocated, and the most that the cap allows of each.
    std::size_t table_room_ = 1;
    std::size_t allocated_ = 0;
    std::size_t most_entries_ = 64;
    std::size_t most_slots_ = 0;
    bool second_thread_;
    /// It comes last, so that it stops before the memory goes.
    page_toucher toucher_;
};

} // namespace calclife
