// A farm's picture with a title, the names of its plots and a legend, for showing to others.
import { isReady, reachDepth } from '../../../farm/coverage.ts';
import { piecesOf } from '../../../farm/pieces.ts';
import { isWaterable, Survey, TILE } from '../../../farm/survey.ts';
import type { Box, Rect } from '../../../grid/cell.ts';
import { boxRect, gridOf } from '../../../grid/grid.ts';
import { growRect, middleOf } from '../../../grid/rect.ts';
import { countCells } from '../../../grid/pattern.ts';
import { regionWhere, subtract, uniteAll, type Region } from '../../../grid/region.ts';
import { getRoom, tilexRegion } from '../../../model/lookup.ts';
import type { Game, Level } from '../../../model/records.ts';
import { capitalised } from '../../../model/words.ts';
import { fitLettering, letter, letteringWidth } from '../../lettering/lettering.ts';
import { placement } from '../../matrix.ts';
import { Path } from '../../path.ts';
import { regionPath } from '../../regions.ts';
import type { Surface } from '../../surfaces/surface.ts';
import { FARM_INK } from '../art.ts';
import { box } from '../icon-shapes.ts';
import { OVERLAYS } from '../overlays.ts';
import { art, flat } from '../pictures/parts.ts';
import { hasSeasons, PALETTES, seasonOf } from '../seasons.ts';
import { FAINT_INK, legendLines, LINE, paintLegendLine, type LegendLine } from './legend.ts';
import { placePlotNames, type PlotName } from './plot-names.ts';

export interface Poster {
  /** The whole sheet, in map units. */
  readonly rect: Rect;
  /** Draws all but the map, over the map. */
  paint(surface: Surface): void;
}

const PAPER = '#fbf3df';
const WOOD = '#6b4428';
// In the poster's unit, which grows with the map.
const MARGIN = 2.2;
const HEAD = 7.6;
const TITLE_SIZE = 3;
const LEAST_WIDTH = 3 * LINE.width;

/** The soil that sprinklers water and that has no crop on it yet. */
function unplantedSoil(survey: Survey, area: Box): Region {
  const water = reachDepth(survey, 'sprinkler');
  return regionWhere(area, (row, col) => {
    const tile = survey.at(row, col);
    return (
      water[survey.indexOf(row, col)]! > 0 &&
      isWaterable(tile) &&
      isReady(survey, tile, true) &&
      !(tile & TILE.crop)
    );
  });
}

function wateredLine(level: Level, count: number): LegendLine {
  const tile = box(0, 0, 24, 24, 3);
  const wet = art(flat(tile, PALETTES[seasonOf(level)].soil), flat(tile, OVERLAYS.watered.tint));
  return { art: wet, name: 'Watered, to plant', count };
}

function paintPlotName(surface: Surface, name: PlotName): void {
  const { x, width, height, text, size } = name;
  const middle = middleOf(name);
  const spine = new Path().line(x + height / 2, middle.y, x + width - height / 2 + 0.01, middle.y);
  surface.stroke(spine, { color: WOOD, width: height });
  surface.stroke(spine, { color: PAPER, width: height - 0.14 * size });
  letter(surface, text, middle, { color: FARM_INK, size });
}

/** Covers all of the sheet but the map, and frames that. */
function paintMount(surface: Surface, all: Rect, map: Rect, unit: number): void {
  const [right, bottom] = [map.x + map.width, map.y + map.height];
  const paper = new Path()
    .rect({ ...all, height: map.y - all.y })
    .rect({ ...all, y: bottom, height: all.y + all.height - bottom })
    .rect({ ...all, width: map.x - all.x })
    .rect({ ...all, x: right, width: all.x + all.width - right });
  surface.fill(paper, PAPER);
  surface.stroke(new Path().rect(growRect(map, 0.12 * unit)), { color: WOOD, width: 0.3 * unit });
  surface.stroke(new Path().rect(growRect(map, 0.55 * unit)), { color: WOOD, width: 0.06 * unit });
}

function paintHead(surface: Surface, game: Game, level: Level, width: number): void {
  const title = fitLettering(game.name || level.name, (2 * width) / TITLE_SIZE);
  const size = Math.min(TITLE_SIZE, width / letteringWidth(title));
  letter(surface, title, { x: width / 2, y: 3 }, { color: FARM_INK, size });
  const parts = [!title.includes(level.name) && level.name, hasSeasons(level) && seasonOf(level)];
  const subtitle = fitLettering(capitalised(parts.filter(Boolean).join(' in ')), width / 1.2);
  letter(surface, subtitle, { x: width / 2, y: 5.5 }, { color: FAINT_INK, size: 1.2 });
}

/** It tells only of what the picture shows: nothing hidden, and nothing outside the area. */
export function posterOf(game: Game, level: Level, area: Box): Poster {
  const shown = piecesOf(game, level).filter(
    ({ hidden, room }) => !hidden && !getRoom(game, room).hidden,
  );
  const survey = new Survey(game, level.id, shown);
  const grid = gridOf(level.grid);
  const map = boxRect(grid, area);
  const watered = unplantedSoil(survey, area);
  const lines = legendLines(survey, area, seasonOf(level));
  if (countCells(watered) > 0) lines.unshift(wateredLine(level, countCells(watered)));

  const unit = Math.max(map.width, map.height, 16) ** 0.8 / 33;
  const width = Math.max(map.width / unit, LEAST_WIDTH);
  const rows = Math.ceil(lines.length / Math.floor(width / LINE.width));
  const columnWidth = width / Math.floor(width / LINE.width);
  const legendTop = HEAD + map.height / unit + 1.6;
  const origin = { x: middleOf(map).x - (width * unit) / 2, y: map.y - HEAD * unit };
  const rect = {
    x: origin.x - MARGIN * unit,
    y: origin.y,
    width: (width + 2 * MARGIN) * unit,
    height: (legendTop + rows * LINE.height + 1.2) * unit,
  };
  return {
    rect,
    paint(surface) {
      const plots = shown.filter(({ item }) => item.type === 'plot');
      const hoed = uniteAll(plots.map((plot) => tilexRegion(game, plot)));
      surface.fill(regionPath(grid, subtract(watered, hoed), area), OVERLAYS.watered.tint);
      paintMount(surface, growRect(rect, 0.1), map, unit);
      surface.group({ matrix: [1, 0, 0, grid.cellHeight, 0, 0] }, () => {
        for (const name of placePlotNames(survey, area, 0.72 * Math.sqrt(unit)))
          paintPlotName(surface, name);
      });
      surface.group({ matrix: placement(origin, unit) }, () => {
        paintHead(surface, game, level, width);
        const indent = (width - Math.ceil(lines.length / rows) * columnWidth) / 2;
        lines.forEach((line, at) => {
          const x = indent + Math.floor(at / rows) * columnWidth;
          paintLegendLine(
            surface,
            line,
            { x, y: legendTop + ((at % rows) + 0.5) * LINE.height },
            columnWidth,
          );
        });
      });
    },
  };
}
