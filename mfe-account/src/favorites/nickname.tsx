import { NicknameEditor } from '@tern/shared/platform';
import { Box, Text } from '@tern/shared/ui';
import type { ReactElement } from 'react';
import type { Row } from './rows';

export function Nickname({ row, textStyle }: { row: Row; textStyle?: string }): ReactElement {
  const { favorite, platform, name } = row;

  return (
    <NicknameEditor favorite={favorite} platformName={platform.platform_name}>
      <Box minW={0} lineHeight={1.25} overflowWrap="anywhere">
        <Text {...(textStyle ? { textStyle } : { fontSize: '15px', fontWeight: 700 })}>{name}</Text>
        {favorite.nickname && (
          <Text color="muted" textStyle="caption">
            {platform.platform_name}
          </Text>
        )}
      </Box>
    </NicknameEditor>
  );
}
