#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace gambeta {

/// An array that only its own enumeration can index.
template <class Index, class T, std::size_t Size>
struct EnumArray {
  std::array<T, Size> items{};

  constexpr T& operator[](Index index) { return items[static_cast<std::size_t>(index)]; }
  constexpr const T& operator[](Index index) const { return items[static_cast<std::size_t>(index)]; }
  friend constexpr bool operator==(const EnumArray& a, const EnumArray& b) { return a.items == b.items; }
};

enum class Color : std::uint8_t { white, black };

inline constexpr std::array<Color, 2> both_colors{Color::white, Color::black};

template <class T>
using ByColor = EnumArray<Color, T, 2>;

constexpr Color operator~(Color color) { return static_cast<Color>(static_cast<unsigned>(color) ^ 1U); }

constexpr std::string_view color_name(Color color) { return color == Color::white ? "White" : "Black"; }

}  // namespace gambeta
