export { planScarecrows as default } from '../farm/planner/guard.ts';
