import { LIMITS, PACK_LIMITS, type PackView } from '@tradecraft/contracts';
import { Field, type FormValues, Grid } from '../../ui';

const name = { maxLength: LIMITS.nameLength, dir: 'auto' };
const prose = { maxLength: PACK_LIMITS.descriptionLength, dir: 'auto' };

export function readAbout(value: FormValues) {
  const text = (field: string) => value(field).trim();
  const [red, blue] = [text('red'), text('blue')];
  return {
    name: text('name'),
    description: text('description'),
    credit: text('credit'),
    teamNames: red || blue ? { red: red || 'Red', blue: blue || 'Blue' } : undefined,
  };
}

export function AboutFields({ start }: { start?: PackView }) {
  return (
    <>
      <Field label="Name" name="name" required defaultValue={start?.name} {...name} />
      <Field label="Description (optional)" name="description" defaultValue={start?.description} {...prose} />
      <Grid min="8rem">
        <Field
          label="Red team's name"
          name="red"
          placeholder="Red"
          defaultValue={start?.teamNames?.red}
          {...name}
        />
        <Field
          label="Blue team's name"
          name="blue"
          placeholder="Blue"
          defaultValue={start?.teamNames?.blue}
          {...name}
        />
      </Grid>
      <Field
        label="Credit (optional)"
        name="credit"
        hint="Who made the words or pictures, and under what licence."
        defaultValue={start?.credit}
        {...prose}
      />
    </>
  );
}
