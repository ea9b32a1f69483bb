#include "engine/hashlife/node_store.hpp"

#include "core/system/system.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace calclife {

namespace {

constexpr std::size_t huge_page = std::size_t{1} << 21U;
constexpr std::size_t first_entries = 4096;
constexpr std::size_t slots_between_pauses = 100'000;
/// Past this many slots, addresses for the whole cap are reserved at once, and committed as the table grows.
constexpr std::size_t most_slots_to_copy = std::size_t{1} << 17U;
/// How many slots the second thread gets ready at a time: those of one huge page.
constexpr std::size_t slots_ahead = huge_page / sizeof(node_store::node);

} // namespace

void node_store::releaser::operator()(void* memory) const {
    system::release_memory(memory, bytes);
}

template <typename Item>
node_store::buffer<Item> node_store::allocate(std::size_t count, std::size_t usable) {
    buffer<Item> items(static_cast<Item*>(system::reserve_memory(count * sizeof(Item))),
                       releaser{count * sizeof(Item)});
    commit(items, usable);
    return items;
}

template <typename Item>
void node_store::commit(const buffer<Item>& items, std::size_t usable) {
    if (!items || !system::commit_memory(items.get(), usable * sizeof(Item)))
        throw full{};
}

node_store::node_store(std::size_t memory_cap, bool second_thread) : second_thread_(second_thread) {
    const auto slots_beside = [&](std::size_t entries) {
        const std::size_t left = memory_cap - std::min(memory_cap, entries * sizeof(id));
        return std::min(entries / 4 * 3, left / (sizeof(slot) + sizeof(kind)));
    };
    while (most_entries_ < std::size_t{1} << 30U &&
           slots_beside(2 * most_entries_) > slots_beside(most_entries_))
        most_entries_ *= 2;
    most_slots_ = std::max<std::size_t>(2, slots_beside(most_entries_));
    grow();
}

std::uint64_t node_store::hash_of(const leaf& cells) {
    const auto words = std::bit_cast<std::array<std::uint64_t, 4>>(cells);
    const std::uint64_t north = mix(words[0] ^ golden_gamma, words[1] ^ 0xbf58476d1ce4e5b9ULL);
    const std::uint64_t south = mix(words[2] ^ 0x94d049bb133111ebULL, words[3] ^ 0xd6e8feb86659fd93ULL);
    return mix(north + south, golden_gamma);
}

node_store::id node_store::find(const leaf& cells) {
    const auto words = std::bit_cast<std::array<std::uint64_t, 4>>(cells);
    if ((words[0] | words[1] | words[2] | words[3]) == 0)
        return 0;
    const std::uint64_t hash = hash_of(cells);
    const id tag = tag_of(hash, kind::leaf, mask_);
    std::size_t at = hash & mask_;
    for (; table_[at] != 0; at = (at + 1) & mask_) {
        const id number = table_[at] ^ tag;
        if (number <= mask_ && std::memcmp(&slots_[number], &cells, sizeof cells) == 0)
            return number;
    }
    const id number = add(kind::leaf, hash, at);
    slots_[number].cells = cells;
    return number;
}

node_store::id node_store::add(const large_counts& counts) {
    while (size_ + 2 > room_)
        grow();
    slots_[size_].numbers = {counts.births, 0};
    slots_[size_ + 1].numbers = {counts.last_births, counts.last_deaths};
    kinds_[size_] = kinds_[size_ + 1] = kind::counts;
    size_ += 2;
    return size_ - 2;
}

node_store::large_counts node_store::counts(id number) const {
    return {slots_[number].numbers[0], slots_[number + 1].numbers[0], slots_[number + 1].numbers[1]};
}

std::size_t node_store::free_entry(const id* table, std::size_t mask, std::uint64_t hash) {
    std::size_t at = hash & mask;
    while (table[at] != 0)
        at = (at + 1) & mask;
    return at;
}

void node_store::reserve_slots(std::size_t count) {
    buffer<slot> slots = allocate<slot>(count, size_ + 1);
    buffer<kind> kinds = allocate<kind>(count, size_ + 1);
    slots[0].branch = {};
    if (allocated_ != 0) {
        std::copy_n(&slots_[1], size_ - 1, &slots[1]);
        std::copy_n(&kinds_[1], size_ - 1, &kinds[1]);
    }
    slots_ = std::move(slots);
    kinds_ = std::move(kinds);
    allocated_ = count;
}

void node_store::grow() {
    toucher_.stop();
    if (room_ == table_room_)
        grow_table();
    if (!second_thread_ || table_room_ <= most_slots_to_copy || std::thread::hardware_concurrency() < 2) {
        room_ = table_room_;
        return;
    }
    room_ = std::min(table_room_, room_ + slots_ahead);
    touch_ahead();
}

/// The second thread takes the slots just beyond `room_`, and the next table once this one is nearly full.
void node_store::touch_ahead() {
    const std::size_t count = std::min(slots_ahead, table_room_ - room_);
    std::vector parts{std::as_writable_bytes(std::span(slots_.get() + room_, count)),
                      std::as_writable_bytes(std::span(kinds_.get() + room_, count))};
    if (table_room_ < most_slots_ && room_ > table_room_ - table_room_ / 8) {
        try {
            if (!growing_.table)
                growing_ = {allocate<id>(next_entries(), next_entries())};
        } catch (const full&) {
            return; // The store is not full until it needs that table.
        }
        parts.push_back(std::as_writable_bytes(std::span(growing_.table.get(), next_entries())));
    }
    toucher_.start(std::move(parts));
}

std::size_t node_store::next_entries() const {
    return std::min(most_entries_, std::max(first_entries, 4 * (mask_ + 1)));
}

void node_store::grow_table() {
    if (table_room_ == most_slots_)
        throw full{};
    const std::size_t entries = next_entries();
    const std::size_t room = entries == most_entries_ ? most_slots_ : std::min(most_slots_, entries / 2);
    if (room > allocated_)
        reserve_slots(room > most_slots_to_copy ? most_slots_ : room);
    commit(slots_, room);
    commit(kinds_, room);
    if (!growing_.table)
        growing_ = {allocate<id>(entries, entries)};
    while (growing_.cleared < entries || growing_.indexed < size_) {
        if (growing_.cleared < entries) {
            const std::size_t count = std::min(entries - growing_.cleared, huge_page / sizeof(id));
            std::fill_n(&growing_.table[growing_.cleared], count, 0);
            growing_.cleared += count;
        } else {
            const std::size_t end = std::min(size_, growing_.indexed + slots_between_pauses);
            index(growing_.table.get(), entries - 1, std::exchange(growing_.indexed, end), end);
        }
        if (pause)
            pause();
    }
    table_ = std::move(growing_.table);
    mask_ = entries - 1;
    table_room_ = room;
}

void node_store::index(id* table, std::size_t mask, std::size_t first, std::size_t end) const {
    std::array<std::uint64_t, 64> hashes{};
    for (; first < end; first += hashes.size()) {
        const std::size_t count = std::min(hashes.size(), end - first);
        for (std::size_t i = 0; i < count; ++i) {
            const slot& item = slots_[first + i];
            if (kinds_[first + i] == kind::node)
                hashes[i] = hash_of(item.branch.children, item.branch.question);
            else if (kinds_[first + i] == kind::leaf)
                hashes[i] = hash_of(item.cells);
            __builtin_prefetch(&table[hashes[i] & mask]);
        }
        for (std::size_t i = 0; i < count; ++i)
            if (kinds_[first + i] != kind::counts)
                table[free_entry(table, mask, hashes[i])] =
                    (first + i) | tag_of(hashes[i], kinds_[first + i], mask);
    }
}

// A node comes after its children, so one pass down marks what is kept, and one pass up closes the gaps.
// Meanwhile the table is borrowed to hold the marks, and then the new ids.
node_store::id node_store::collect(id root) {
    toucher_.stop();
    growing_.table.reset();
    id* const moved_to = table_.get();
    std::fill_n(moved_to, root, 0);
    moved_to[root] = 1;
    for (id number = root; number > 0; --number)
        if (moved_to[number] != 0 && kinds_[number] == kind::node)
            for (const id child : slots_[number].branch.children)
                moved_to[child] = 1;
    moved_to[0] = 0;
    size_ = 1;
    for (id number = 1; number <= root; ++number) {
        if (moved_to[number] == 0)
            continue;
        slot item = slots_[number];
        if (kinds_[number] == kind::node) {
            for (id& child : item.branch.children)
                child = moved_to[child];
            item.branch.result = unknown;
        }
        slots_[size_] = item;
        kinds_[size_] = kinds_[number];
        moved_to[number] = size_++;
    }
    std::fill_n(table_.get(), mask_ + 1, 0);
    index(table_.get(), mask_, 1, size_);
    return size_ - 1;
}

} // namespace calclife
