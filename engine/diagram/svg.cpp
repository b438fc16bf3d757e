#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <set>

#include "engine/art/art.hpp"
#include "engine/diagram/diagram.hpp"

namespace gambeta::diagram {
namespace {

/// A square is as large as a piece's drawing.
constexpr int cell = 100;
constexpr int margin = 40;
constexpr int caption_height = 50;
constexpr double pixels_a_unit = 0.6;

/// The same as in the page's board.css.
struct Palette {
  std::string_view light;
  std::string_view dark;
};
constexpr Palette wood{"#eedfc3", "#b68d68"};
constexpr Palette grass{"#8cc26b", "#78b259"};
/// The same as in the page's writing.css, in the order of `ink_letters`.
constexpr std::array inks{"#15781b", "#b3261e", "#1446a8", "#e09400"};

constexpr std::string_view definitions = R"svg(<radialGradient id="halo">
<stop offset=".45" stop-color="#e4f6ff" stop-opacity=".9"/><stop offset="1" stop-color="#6cc4ff" stop-opacity=".8"/>
</radialGradient>
<radialGradient id="check">
<stop offset=".3" stop-color="#f01e14"/><stop offset="1" stop-color="#f01e14" stop-opacity="0"/>
</radialGradient>
<pattern id="net" width="14" height="14" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
<rect width="14" height="14" fill="#2f6331"/><path d="M0 7h14M7 0v14" stroke="#fff" stroke-opacity=".6" stroke-width="1.5"/>
</pattern>
)svg";

/// A title may come from a user's file.
std::string escaped(std::string_view text) {
  std::string safe;
  for (const char c : text) safe += c == '<' ? "&lt;" : c == '>' ? "&gt;" : c == '&' ? "&amp;" : std::string(1, c);
  return safe;
}

class Picture {
 public:
  Picture(const AnyGame& game, Color bottom, const std::vector<Shape>& shapes)
      : game_(game), view_(game.view()), bottom_(bottom) {
    draw_squares();
    if (has_pitch()) draw_pitch();
    draw_last_move();
    for (const PieceView& piece : view_.pieces) draw_piece(piece);
    if (has_pitch()) draw("ball", left(view_.ball), top(view_.ball));
    for (const PieceView& piece : view_.pieces) draw_power(piece);
    for (const Shape& shape : shapes) draw_shape(shape);
    draw_words();
  }

  std::string file() const {
    const int full_width = width() + 2 * margin;
    const int full_height = height() + 2 * margin + caption_height;
    std::string drawings;
    for (const std::string& name : used_) drawings += fmt::format("<g id=\"{}\">{}</g>\n", name, art::drawing(name));
    return fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="{0:.0f}" )"
        R"(height="{1:.0f}" viewBox="0 0 {2} {3}" role="img" font-family="Helvetica, Arial, sans-serif">)"
        "\n<title>{4}: {5}</title>\n<defs>\n{6}{7}</defs>\n"
        R"(<rect width="{2}" height="{3}" rx="14" fill="#2b2823"/>)"
        "\n<g transform=\"translate({8} {8})\">\n{9}</g>\n</svg>\n",
        full_width * pixels_a_unit, full_height * pixels_a_unit, full_width, full_height,
        escaped(game_.variant().title), game_.fen(), definitions, drawings, margin, body_);
  }

 private:
  bool has_pitch() const { return view_.ball != Square::none; }
  int width() const { return view_.files * cell; }
  int height() const { return view_.ranks * cell; }
  int left(Square square) const {
    return cell * (bottom_ == Color::white ? file_of(square) : view_.files - 1 - file_of(square));
  }
  int top(Square square) const {
    return cell * (bottom_ == Color::white ? view_.ranks - 1 - rank_of(square) : rank_of(square));
  }

  template <class... Values>
  void add(fmt::format_string<Values...> element, Values&&... values) {
    body_ += fmt::format(element, std::forward<Values>(values)...);
    body_ += '\n';
  }

  void fill(Square square, std::string_view paint) {
    add(R"(<rect x="{}" y="{}" width="100" height="100" {}/>)", left(square), top(square), paint);
  }

  void draw(const std::string& name, int x, int y, double scale = 1) {
    used_.insert(name);
    add(R"svg(<use xlink:href="#{}" transform="translate({} {}) scale({})"/>)svg", name, x, y, scale);
  }

  void draw_kind(Color color, char letter, int x, int y, double scale = 1) {
    const PieceKind& piece = *game_.variant().piece(letter);
    const std::string name = art::drawing_name(color, piece);
    if (!art::drawing(name).empty()) return draw(name, x, y, scale);
    add(R"svg(<g transform="translate({} {}) scale({})">{}</g>)svg", x, y, scale, art::picture(color, piece));
  }

  void draw_squares() {
    const Palette palette = has_pitch() ? grass : wood;
    std::string dark;
    for (int number = 0; number < view_.files * view_.ranks; ++number) {
      const Square square = square_at(number % view_.files, number / view_.files);
      if (!is_light(square)) dark += fmt::format("M{} {}h100v100h-100z", left(square), top(square));
    }
    add(R"(<rect width="{}" height="{}" fill="{}"/>)", width(), height(), palette.light);
    add(R"(<path d="{}" fill="{}"/>)", dark, palette.dark);
  }

  void draw_pitch() {
    const int middle = left(view_.goal[Color::white]) + cell / 2;
    add(R"(<g fill="none" stroke="#fff" stroke-opacity=".55" stroke-width="3">)");
    add(R"(<path d="M0 {0}H{1}M{2} 0v200h300V0M{2} {3}v-200h300v200"/>)", height() / 2, width(), middle - 150,
        height());
    add(R"(<circle cx="{}" cy="{}" r="112"/></g>)", middle, height() / 2);
    for (const Square goal : {view_.goal[Color::white], view_.goal[Color::black]}) {
      fill(goal, R"svg(class="goal" fill="url(#net)")svg");
      add(R"(<path d="M{} {}h92v{}" fill="none" stroke="#fff" stroke-width="8"/>)", left(goal) + 4,
          top(goal) == 0 ? "100v-96" : fmt::format("{}v96", top(goal)), top(goal) == 0 ? 96 : -96);
    }
  }

  void draw_last_move() {
    const std::vector<Step> steps = last_steps(game_);
    // After a goal the pieces may be back at the start, where the turn's marks would only mislead.
    if (steps.empty() || (steps.back().is_kick && steps.back().to != view_.ball)) return;
    for (const Step& step : steps) {
      if (step.is_kick) continue;
      for (const Square square : {step.from, step.to}) fill(square, R"(class="last" fill="#f5e13c" opacity=".5")");
    }
    for (const Step& step : steps) {
      if (step.is_kick) draw_kick(step);
    }
  }

  void draw_kick(const Step& kick) {
    const int x = left(kick.from) + cell / 2;
    const int y = top(kick.from) + cell / 2;
    add(R"(<path class="kick" d="M{} {}l{} {}" stroke="#fff" stroke-width="8" stroke-linecap="round" )"
        R"(stroke-dasharray="1 16"/><circle cx="{}" cy="{}" r="11" fill="#fff"/>)",
        x, y, left(kick.to) - left(kick.from), top(kick.to) - top(kick.from), x, y);
  }

  void draw_piece(const PieceView& piece) {
    const int x = left(piece.square);
    const int y = top(piece.square);
    if (piece.square == view_.checked_king) fill(piece.square, R"svg(class="check" fill="url(#check)")svg");
    if (piece.transparent) fill(piece.square, R"(class="transparent" fill="#b48ce0" opacity=".45")");
    if (piece.shielded) {
      add(R"svg(<circle class="shield" cx="{}" cy="{}" r="46" fill="url(#halo)" stroke="#2f9be8" stroke-width="3"/>)svg",
          x + cell / 2, y + cell / 2);
    }
    draw_kind(piece.color, piece.letter, x, y);
    if (piece.pacified) draw_hold("pacified", "#d8578a", "M0 8C-16-3-6-13 0-4 6-13 16-3 0 8z", x + 82, y + 18);
    if (piece.frozen) draw_hold("frozen", "#2b86c5", "M0-10V10M-9-5 9 5M-9 5 9-5", x + 18, y + 18);
  }

  void draw_hold(std::string_view name, std::string_view colour, std::string_view sign, int x, int y) {
    add(R"svg(<g class="{}" transform="translate({} {})"><circle r="16" fill="{}"/>)svg"
        R"(<path d="{}" fill="#fff" stroke="#fff" stroke-width="2.5" stroke-linecap="round"/></g>)",
        name, x, y, colour, sign);
  }

  void draw_power(const PieceView& piece) {
    if (piece.power == 0) return;
    const int x = left(piece.square);
    const int y = top(piece.square);
    add(R"(<circle class="power" cx="{}" cy="{}" r="22" fill="#f6c453" stroke="#26211d" stroke-width="2.5"/>)", x + 77,
        y + 77);
    draw_kind(piece.color, piece.power, x + 59, y + 58, 0.36);
  }

  void draw_shape(const Shape& shape) {
    const int x = left(shape.from) + cell / 2;
    const int y = top(shape.from) + cell / 2;
    if (shape.from == shape.to) {
      return add(
          R"(<circle class="ring" cx="{}" cy="{}" r="45" fill="none" stroke="{}" stroke-width="7" opacity=".85"/>)", x,
          y, inks.at(shape.ink));
    }
    const int across = left(shape.to) - left(shape.from);
    const int down = top(shape.to) - top(shape.from);
    const double tip = std::hypot(across, down) - 8;
    add(R"svg(<path class="arrow" d="M25 8a8 8 0 0 1 0-16H{:.0f}v-17l37 25-37 25V8z" fill="{}" opacity=".72" )svg"
        R"svg(transform="translate({} {}) rotate({:.1f})"/>)svg",
        tip - 37, inks.at(shape.ink), x, y, std::atan2(down, across) * 180 / std::numbers::pi);
  }

  void draw_words() {
    add(R"(<g fill="#b9b0a2" font-size="24" text-anchor="middle">)");
    for (int file = 0; file < view_.files; ++file) {
      add(R"(<text x="{}" y="{}">{:c}</text>)", left(square_at(file, 0)) + cell / 2, height() + 28, 'a' + file);
    }
    for (int rank = 0; rank < view_.ranks; ++rank) {
      add(R"(<text x="-20" y="{}">{}</text>)", top(square_at(0, rank)) + 58, rank + 1);
    }
    const std::string score =
        has_pitch() ? fmt::format(" Score {}-{}.", view_.score[Color::white], view_.score[Color::black]) : "";
    const std::string words = caption(game_) + score;
    const int size_that_fits = width() * 9 / 5 / static_cast<int>(words.size());
    add(R"(<text x="{}" y="{}" fill="#f3ede2" font-size="{}">{}</text></g>)", width() / 2, height() + 70,
        std::min(27, size_that_fits), words);
  }

  const AnyGame& game_;
  BoardView view_;
  Color bottom_;
  std::string body_;
  std::set<std::string> used_;
};

}  // namespace

std::string svg(const AnyGame& game, Color bottom, const std::vector<Shape>& shapes) {
  return Picture(game, bottom, shapes).file();
}

}  // namespace gambeta::diagram
